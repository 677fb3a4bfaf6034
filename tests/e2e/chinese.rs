//! The terminal in Chinese, and what stays as it is.

use crate::project::{Outcome, Project};

fn in_chinese(project: &Project, arguments: &[&str]) -> Outcome {
    project.run(&[arguments, &["--lang", "zh"]].concat())
}

/// Its encoder refuses with words that are also a message of urlconform's.
fn refusing_project() -> Project {
    let project = Project::new();
    project.set_python(
        &[(
            "encode-param",
            "quote(s) if len(s) < 3 else exec('raise ValueError(\"the reply broke the protocol\")')",
        )],
        "survey: []\n",
    );
    project.set_texts(&["long"]);
    project
}

#[test]
fn a_failure_is_told_in_chinese_and_the_files_for_programs_do_not_change() {
    let project = Project::with_python(&[("encode-segment", "quote_plus(s)")], &["a b"]);
    let files = || ["results.json", "junit.xml"].map(|name| project.read(&format!("reports/{name}")));
    project.check_team().exits(1);
    let english = files();
    in_chinese(&project, &["check", "--only", "team"])
        .exits(1)
        .says("FAIL: 违反约定")
        .says("team/urls encode-segment 1 个用例中有 1 个 corrupt")
        .says("期望 a%20b 实际 a+b")
        .says("convention.zh.md#python")
        .never_says("expected");
    assert_eq!(files(), english);
}

#[test]
fn a_chinese_locale_is_enough_and_the_option_overrides_it() {
    let project = Project::with_config("polcy: form\n");
    let run = |arguments: &[&str]| {
        let mut command = project.command(arguments);
        Outcome::from(command.env_remove("URLCONFORM_LANG").env("LC_ALL", "zh_CN.UTF-8").output().unwrap())
    };
    run(&["check"]).exits(2).says("错误: urlconform.yaml:1：未知的键 `polcy`；是否想写 `policy`？");
    run(&["--lang", "en", "check"]).exits(2).says("error: urlconform.yaml:1: unknown key `polcy`");
}

#[test]
fn an_error_that_passes_through_the_parser_keeps_its_chinese() {
    for (config, words) in [
        ("policy: { charset: klingon }", "`klingon` 不是字符集"),
        ("policy: { hex: uper }", "是否想写 `upper`？"),
        ("accept: [crashed]", "崩溃和卡住不能放行"),
        ("policy: { space: }", "这个键没有值"),
    ] {
        in_chinese(&Project::with_config(config), &["check"]).exits(2).says(words);
    }
}

#[test]
fn a_librarys_words_are_never_translated() {
    let project = refusing_project();
    in_chinese(&project, &["check"]).exits(1).says("ValueError: the reply broke the protocol");
    assert!(!project.read("reports/index.html").contains("响应不符合协议"));
}

#[test]
fn a_merge_speaks_chinese_and_shows_what_an_earlier_release_stored_as_it_is() {
    let project = Project::new();
    project.set_python(&[("encode-param", "None")], "survey: []\n").set_texts(&["a"]);
    project.run(&["check"]).exits(2);
    let merge = |file| in_chinese(&project, &["report", file, "--out", "merged"]).exits(2);
    merge("reports/results.json").says("连最简单的输入 a 都无法处理");

    let mut results = project.results();
    assert!(results.as_object_mut().unwrap().remove("chinese").is_some());
    project.write("earlier.json", results.to_string());
    merge("earlier.json").says("fails on the trivial input a");
}

#[test]
fn every_command_and_option_has_help_in_both_languages() {
    let project = Project::new();
    let overview = in_chinese(&project, &["--help"]).exits(0).says("退出码").never_says("Print").stdout;
    let listed = overview.split("命令:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    for command in listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|it| !["", "help"].contains(it))
    {
        let help = in_chinese(&project, &[command, "--help"]).exits(0).stdout;
        let options = help.split("\n  ").filter(|it| it.trim_start().starts_with("--"));
        let described = |option: &str| !help[help.find(option).unwrap()..].lines().take(2).all(str::is_ascii);
        assert!(help.contains("\n用法: urlconform") && help.contains("\n选项:\n"), "{help}");
        assert!(!help.lines().next().unwrap().is_ascii() && options.into_iter().all(described), "{help}");
    }
    project.run(&["check", "--help"]).exits(0).says("--only <GLOB> Run and gate only what matches");
}
