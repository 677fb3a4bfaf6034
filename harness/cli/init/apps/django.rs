//! A Django project, which its manage.py runs.

use super::requirements::{needs, python_in};
use super::start::Start;
use crate::cli::init::folders::{Folder, pattern};
use crate::model::Framework;

pub fn find(folder: &Folder) -> Option<Start> {
    let manage = folder.sources.iter().find(|file| file.ends_with("manage.py"))?;
    let settings = folder.find_in(manage, r#"DJANGO_SETTINGS_MODULE["']\]?\s*[,=]\s*([^\n]*)"#)?;
    // A reusable app has a project only for its tests, or to show itself off.
    let is_sample = pattern(r#"["'._]tests?[._"']"#).is_match(&settings)
        || pattern("^(test|demo|example|sandbox).*/").is_match(manage.to_str()?);
    if is_sample || !needs(folder, "django(restframework)?|wagtail") {
        return None;
    }
    let dir = folder.path.join(manage).parent()?.to_owned();
    let command = [&python_in(&dir), "manage.py", "runserver", "--noreload", "127.0.0.1:{port}"];
    Some(Start::new(Framework::Django, &dir, &command))
}
