//! Adapters that misbehave, and a machine that does.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::json;

use crate::project::{Outcome, Project};

fn fake(texts: &[&str], timeout: &str, always: &str) -> Project {
    let command = format!(
        "[python3, {}, {always}]",
        json!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fake/adapter.py"))
    );
    let adapter = format!(
        "command: {command}, timeout: {timeout}, implementations: {{ urls: {{ encode-param: encode }} }}"
    );
    let project = Project::with_config(&format!("vectors: v.yaml\nadapters:\n  team: {{ {adapter} }}"));
    project.set_texts(texts);
    project
}

fn verdicts(project: &Project) -> serde_json::Value {
    project.column("team/urls", "encode-param", "verdict")
}

/// Only Linux lets a process adopt the children that leave its process group.
fn assert_no_child_is_left(project: &Project) {
    let pids = project.read("pids");
    for pid in pids.lines().step_by(if cfg!(target_os = "linux") { 1 } else { 2 }) {
        assert!(
            test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_err(),
            "{pid} of {pids} lives"
        );
    }
}

#[test]
fn only_the_case_that_crashed_is_a_fault() {
    let project = fake(&["b", "crash", "c", "exit", "half", "babble", "crash-with-children", "d"], "20s", "");
    project.check_team().exits(1).says("crashed");
    assert_eq!(
        verdicts(&project),
        json!(["same", "fault", "same", "fault", "fault", "fault", "fault", "same"])
    );
    assert_no_child_is_left(&project);
}

#[test]
fn only_the_case_that_hung_is_a_fault() {
    let project = fake(&["b", "hang", "c"], "2s", "");
    project.check_team().exits(1).says("no reply in 2s");
    assert_eq!(verdicts(&project), json!(["same", "fault", "same"]));
    assert_no_child_is_left(&project);
}

#[test]
fn the_timeout_is_for_one_case_and_not_for_a_batch() {
    fake(&["slow1", "slow2", "slow3", "slow4", "slow5", "slow6"], "2s", "").check_team().exits(0);
}

#[test]
fn printing_reading_and_forking_are_no_faults() {
    let project = fake(&["flood", "read", "children", "b"], "60s", "");
    project.check_team().exits(0);
    assert_no_child_is_left(&project);
}

#[test]
fn a_huge_reply_is_corrupt_and_is_not_kept() {
    let project = fake(&["huge", "b"], "60s", "");
    project.check_team().exits(1);
    assert_eq!(verdicts(&project), json!(["corrupt", "same"]));
    assert!(project.read("reports/results.json").len() < 1 << 20);
}

#[test]
fn a_crash_or_hang_that_no_case_explains_does_not_pass() {
    fake(&["b", "crash-once"], "20s", "").check_team().exits(2).says("crashed or hung, but on no case");
    fake(&["b", "hang-once"], "6s", "").check_team().exits(2).says("crashed or hung, but on no case");
}

#[test]
fn when_every_case_hangs_the_run_gives_up_early() {
    let texts = Vec::from_iter((0..1000).map(|number| number.to_string()));
    let project = fake(&Vec::from_iter(texts.iter().map(String::as_str)), "1s", "hang");
    project.check_team().exits(2).says("gave up after 5 cases hung");
    assert_no_child_is_left(&project);
}

#[test]
fn a_real_host_survives_a_call_that_reads_input_floods_or_exits() {
    for (language, read, flood, exit, choose) in [
        (
            "python",
            "__import__('sys').stdin.read()",
            "print('x' * 9999999)",
            "exit(0)",
            "(READ, FLOOD, s)[2] if s != 'exit' else EXIT",
        ),
        (
            "js",
            "require('fs').readFileSync(0)",
            "console.log('x'.repeat(9999999))",
            "process.exit(0)",
            "s != 'exit' ? (READ, FLOOD, s) : EXIT",
        ),
        (
            "php",
            "fgets(STDIN)",
            "print(str_repeat('x', 9999999))",
            "exit(0)",
            "$s != 'exit' ? [READ, FLOOD, $s][2] : EXIT",
        ),
        (
            "java",
            "System.in.read()",
            "System.out.print(\"x\".repeat(9999999))",
            "System.exit(0)",
            "((java.util.concurrent.Callable<String>) () -> { READ; FLOOD; if (s.equals(\"exit\")) EXIT; return s; }).call()",
        ),
        (
            "go",
            "os.Stdin.Read(make([]byte, 9))",
            "os.Stdout.Write(make([]byte, 9999999))",
            "os.Exit(0)",
            "func() string { READ; FLOOD; if s == \"exit\" { EXIT }; return s }()",
        ),
    ] {
        let call = json!(choose.replace("READ", read).replace("FLOOD", flood).replace("EXIT", exit));
        let prelude = if language == "go" { "import \"os\"" } else { "" };
        let adapter = format!(
            "language: {language}, prelude: '{prelude}', implementations: {{ urls: {{ encode-param: {call} }} }}"
        );
        let project = Project::with_config(&format!("vectors: v.yaml\nadapters:\n  team: {{ {adapter} }}"));
        project.set_texts(&["b", "exit", "c"]).check_team().exits(1);
        assert_eq!(verdicts(&project), json!(["same", "fault", "same"]), "{language}");
    }
}

/// Starts the command, and waits until the fake adapter hangs in it.
fn hanging(project: &Project, mut command: Command) -> Child {
    let mut run = command.stdout(Stdio::null()).spawn().unwrap();
    while !project.path("hanging").exists() {
        assert_eq!(run.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(20));
    }
    run
}

fn signal(run: &mut Child, signal: Signal) -> Option<i32> {
    kill_process(Pid::from_child(run), signal).unwrap();
    run.wait().unwrap().code()
}

#[test]
fn a_signal_leaves_no_process_and_no_old_report() {
    for sent in [Signal::INT, Signal::QUIT, Signal::TERM] {
        let project = fake(&["b"], "600s", "");
        project.check_team().exits(0);
        let mut run = hanging(&project, project.set_texts(&["hang"]).command(&["check", "--only", "team"]));
        assert_eq!(signal(&mut run, sent), Some(128 + sent.as_raw()));
        assert_no_child_is_left(&project);
        assert_eq!(project.report_files(), 0);
    }
}

#[test]
fn the_hosts_end_when_the_run_is_killed() {
    let project = fake(&["hang"], "600s", "");
    let mut run = hanging(&project, project.command(&["check", "--only", "team"]));
    signal(&mut run, Signal::KILL);
    let pids = project.read("pids");
    let [in_the_group, detached] = [0, 1].map(|line| pids.lines().nth(line).unwrap());
    kill_process(Pid::from_raw(detached.parse().unwrap()).unwrap(), Signal::KILL).unwrap();
    // An orphan stays a zombie until the system gets round to it.
    let has_ended = || {
        std::thread::sleep(Duration::from_millis(50));
        let state = Command::new("ps").args(["-o", "stat=", "-p", in_the_group]).output().unwrap().stdout;
        state.trim_ascii().first().is_none_or(|&letter| letter == b'Z')
    };
    assert!((0..400).any(|_| has_ended()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_under_nohup_outlives_its_terminal() {
    let project = fake(&["hang"], "600s", "");
    let mut command = Command::new("nohup");
    command.args([env!("CARGO_BIN_EXE_urlconform"), "check", "--only", "team"]).current_dir(project.path(""));
    let mut run = hanging(&project, command);
    kill_process(Pid::from_child(&run), Signal::HUP).unwrap();
    assert_eq!(signal(&mut run, Signal::TERM), Some(128 + Signal::TERM.as_raw()));
}

#[test]
fn a_search_heeds_a_signal_while_a_call_hangs() {
    let project = fake(&["b"], "600s", "hang");
    let mut run = hanging(&project, project.command(&["fuzz", "--only", "team"]));
    assert_eq!(signal(&mut run, Signal::TERM), Some(2));
    assert_no_child_is_left(&project);
}

#[test]
fn a_page_that_is_no_report_is_not_overwritten() {
    let project = Project::new();
    project.write("site/index.html", "<h1>Shop</h1>");
    project.run(&["check", "--only", "rust", "--out", "site"]).exits(2).says("not a report of urlconform");
    assert_eq!(project.read("site/index.html"), "<h1>Shop</h1>");
}

#[test]
fn a_closed_pipe_changes_neither_status_nor_report() {
    let project = Project::with_python(&[("encode-segment", "quote_plus(s)")], &["a b"]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = project
        .command(&["check", "--only", "team"])
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .status();
    assert_eq!(status.unwrap().code(), Some(1));
    assert_eq!(project.results()["status"], "fail");
}

#[test]
fn a_disk_that_fills_up_leaves_no_part_of_a_report() {
    let project = Project::new();
    project.run(&["check", "--only", "rust"]).exits(0);
    // Room for the small reports and not for results.json.
    let limited = "ulimit -f 400; exec \"$0\" check --only rust";
    let output = Command::new("sh")
        .args(["-c", limited, env!("CARGO_BIN_EXE_urlconform")])
        .current_dir(project.path(""))
        .output();
    Outcome::from(output.unwrap()).exits(2).says("cannot write reports/").never_says("holds");
    assert_eq!(project.report_files(), 0);
}

#[test]
fn a_folder_or_cache_that_cannot_be_written_is_no_decision() {
    let project = Project::with_config("require: [python/recipe]");
    project
        .write("file", "")
        .run(&["check", "--only", "rust", "--out", "file/reports"])
        .exits(2)
        .says("file/reports");
    let output =
        project.command(&["check", "--only", "python"]).env("URLCONFORM_CACHE", "file/cache").output();
    Outcome::from(output.unwrap()).exits(2).says("set URLCONFORM_CACHE");
}

#[test]
fn runs_share_a_cold_cache_and_mend_a_damaged_one() {
    let project = Project::with_config("vectors: v.yaml");
    project.set_texts(&["a b"]);
    let start = || {
        project.command(&["check"]).env("URLCONFORM_CACHE", "缓 存").stdout(Stdio::piped()).spawn().unwrap()
    };
    let finish = |run: Child| {
        Outcome::from(run.wait_with_output().unwrap()).exits(0).says("php/recipe").never_says("broken")
    };
    for run in [start(), start()] {
        finish(run);
    }
    for entry in walkdir::WalkDir::new(project.path("缓 存"))
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
    {
        if entry.path().extension().is_none_or(|extension| extension != "seal") {
            fs::write(entry.path(), "damaged").unwrap();
        }
    }
    finish(start());
}
