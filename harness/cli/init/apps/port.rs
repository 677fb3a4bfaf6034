//! Reads the port on which an app's code listens. A wrong one would send requests to another service, so
//! any doubt gives none.

use crate::cli::init::folders::pattern;

/// JavaScript or Go without its comments.
pub fn without_comments(code: &str) -> String {
    let string_or_comment = r#"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`)|//.*|/\*(?s:.*?)\*/"#;
    pattern(string_or_comment).replace_all(code, "$1").into_owned()
}

/// Takes the code of each file that listens.
pub fn of_express(files: &[String]) -> Option<u16> {
    let in_file = |code: &String| {
        let port = |given: &str| given.parse().ok().or_else(|| constant(code, given));
        Vec::from_iter(groups(code, r"\.listen\(([^,)]*)").into_iter().map(port))
    };
    agreed(files.iter().flat_map(in_file))
}

/// The number that a JavaScript variable holds, if nothing else gives that name a value.
fn constant(code: &str, name: &str) -> Option<u16> {
    pattern(r"^\w+$").find(name)?;
    let in_a_list = format!(r"[^(){{}}]*\b{name}\b[^(){{}}]*");
    let as_parameter = format!(r"\bfunction\b[^(]*\({in_a_list}\)|(?:\({in_a_list}\)|\b{name})\s*=>");
    if pattern(&format!(r"{as_parameter}|\{{{in_a_list}\}}\s*=[^=]")).is_match(code) {
        return None;
    }
    let values = groups(code, &format!(r"(?:^|[^\w.$]){name}\s*(?::\s*number\s*)?=([^=][^;,\n]*)"));
    agreed(values.into_iter().map(|value| value.parse().ok()))
}

pub fn of_gin(code: &str) -> Option<u16> {
    let address = pattern(r#"^"[\w.]*:(\d+)"(?:,\s*(\w+))?$"#);
    let port = |given: &str| {
        // Without a handler, the server is one such as the profiler's.
        let found = address.captures(given).filter(|it| it.get(2).is_none_or(|it| it.as_str() != "nil"))?;
        found[1].parse().ok()
    };
    let runs = groups(code, r"\.Run\(([^)]*)");
    if !runs.is_empty() {
        return agreed(runs.into_iter().filter(|given| !given.is_empty()).map(port));
    }
    let servers = [r"\bListenAndServe\(([^)]+)", r"\bhttp\.Server\{[^{}]*?\bAddr:([^,}\n]*)"];
    agreed(servers.into_iter().flat_map(|it| groups(code, it)).map(port))
}

/// What the pattern's group holds at each match.
fn groups<'a>(code: &'a str, regex: &str) -> Vec<&'a str> {
    pattern(regex).captures_iter(code).filter_map(|it| Some(it.get(1)?.as_str().trim())).collect()
}

/// Port 0 asks for any free one.
fn agreed(mut ports: impl Iterator<Item = Option<u16>>) -> Option<u16> {
    let first = ports.next()??;
    (first != 0 && ports.all(|port| port == Some(first))).then_some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_port_that_express_listens_on_is_taken() {
        for (code, port) in [
            ("// app.listen(5432)\napp.listen(3000, () => {})", Some(3000)),
            ("/* app.listen(5432)\n*/ get('/*', 'http://a'); app.listen(3000) /**/", Some(3000)),
            ("const port = 5432;\napp.listen(3000)", Some(3000)),
            ("const port = 5432, web = 3000\napp.listen(web, () => log(`on ${web}`))", Some(3000)),
            ("const port = 5432;\napp.listen(config.port)", None),
            ("const port = 5432;\nfunction start(port) { app.listen(port) }", None),
            ("const port = 5432;\n{ const { port } = config; app.listen(port) }", None),
            ("let port = 3000;\nport = process.env.PORT;\napp.listen(port)", None),
            ("const port = 3000 + offset;\napp.listen(port)", None),
            ("metrics.listen(9090); app.listen(3000)", None),
        ] {
            assert_eq!(of_express(&[without_comments(code)]), port, "{code}");
        }
    }

    #[test]
    fn only_the_port_that_gin_listens_on_is_taken() {
        for (code, port) in [
            (r#"redis.Options{Addr: "localhost:6379"}; go hub.Run(); r.Run(":8080")"#, Some(8080)),
            (r#"redis.Options{Addr: "localhost:6379"}; http.Server{Handler: r, Addr: ":81"}"#, Some(81)),
            (r#"http.ListenAndServe("127.0.0.1:8080", r)"#, Some(8080)),
            (r#"redis.Options{Addr: "localhost:6379"}; r.Run()"#, None),
            (r#"go http.ListenAndServe(":9090", metrics); r.Run()"#, None),
            (r#"go http.ListenAndServe("localhost:6060", nil); serve(r)"#, None),
            (r#"admin.Run(":9090"); r.Run(address)"#, None),
        ] {
            assert_eq!(of_gin(code), port, "{code}");
        }
    }
}
