### What the commands say besides their findings.

label_error = error:
cannot_write_output = cannot write to standard output
cannot_read_input = cannot read standard input
cannot_write_job_summary = cannot write the job summary
running_adapters = Building and running the adapters
starting_adapters = Building and starting the adapters
running_encoders = Running the built-in encoders (--no-encoders skips this)
searching = Searching
probing = Probing
nothing_took_the_string = no implementation took the string; widen --only, or say what it is with --as
one_text_from_input = only one text can come from standard input; give the other itself
text_too_long = the text is longer than { $limit } KiB; give only the value or URL in question, or give a log to --lines
cases_out_of_range = write a number from 0 to { $most }; for a longer search, run several seeds

## `baseline`.

nothing_to_prune = There is no { $name }, so nothing to prune.
baseline_unchanged = The baseline is unchanged.
baseline_written = { $name } has { COUNT($entries, "entry") } for { COUNT($cases, "case") }: { $added } added, { $updated } changed, { $removed } removed.
notes_only_on_new_cases = An owner, reason or expiry goes only on cases that are added; edit the other entries in the file.
faults_not_recorded = { COUNT($n, "case") } crashed or hung. No baseline takes those, so the gate still fails.
cases_expired = { COUNT($n, "case") } expired, so the gate still fails; fix the code, or edit `expires` in the file.

## `doctor`.

sandbox_holds = { $means }; a trial did not get out
sandbox_is_missing = { $why }; `client` and `request` run only with --no-sandbox
sandbox_is_off = switched off, so `client` and `request` can change any file
default_config = the defaults (`urlconform init` writes a config)
no_baseline = no baseline
baseline_entries = { COUNT($n, "baseline entry") }
config_in_use = config: { $source }{"\u000A"}        { COUNT($vectors, "vector") }, { $baseline }
builds_folder = builds: { $folder }

## `init`.

cannot_find_working_folder = cannot find the working folder
config_exists = already exists, and is unchanged; edit it, or move it away first
wrote_an_example = Wrote { $file } with an example, since no Java, Python, JavaScript, Go or PHP code is under this folder.
wrote_services = Wrote { $file } with { COUNT($n, "service") }:
next_after_init = Next: replace each { $word } as the comments say, or delete its block. Install and build the code as{"\u000A"}for its tests, and run `urlconform check`.

## `echo` and `probe`.

listening_on = Listening on http://{ $address }/ until Ctrl-C
cannot_listen_on = cannot listen on { $address }: { $error }; give --listen a free one, such as 127.0.0.1:9000
time_out_of_range = write a time of up to an hour with its unit, such as 10s or 500ms
probe_takes_one_url = probe takes one URL; put each header in quotes, as -H "Name: value"
header_number = --header number { $number }
cannot_connect = cannot connect: { $error }
gateway_limits_rate = the gateway limits the rate of requests, or is overloaded ({ $outage })
give_pause = give --pause, such as --pause 250ms, or lift the limit for this path
give_cacert = check the scheme and the host name; for a private authority, give its certificate, not the server's, as --cacert
check_host_and_port = check the host and the port
raise_probe_timeout = raise --timeout, or look for a firewall that drops the requests
give_final_url = no redirect is followed, so give the final URL
check_host_header = check the scheme and the Host header
pass_headers = pass what the gateway asks for with -H
run_echo = run `urlconform echo` where the gateway sends this path
