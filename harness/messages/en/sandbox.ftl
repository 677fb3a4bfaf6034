### The sandbox of `client` and `request`.

needs_landlock = Landlock, which Linux has from 5.13 unless it is switched off or a container hides it
needs_sandbox_exec = a `sandbox-exec` that works
trial_changed_a_file = a trial changed a file outside it, so this system lacks { $need }
trial_reached_a_listener = a trial reached a listener outside it, so this system lacks { $need }
trial_sent_a_signal = a trial sent a signal to a process outside it
needs_network_rules = both Linux 6.7 and the right to make a network namespace, of which it needs one
cannot_create_writable = cannot create what `writable` lists
cannot_set_up_sandbox = cannot set up the sandbox
trial_failed = its trial failed: { $error }
sandbox_does_not_hold = the sandbox does not hold: { $why }; in a throwaway container, `--no-sandbox` runs `client` and `request` without it
sandbox_refused_a_write = the sandbox refused a change to { $path }; { $cure }
sandbox_refused_a_connection = the sandbox refused a connection to { $address }; { $cure }
lacks_seccomp = this system lacks seccomp filters ({ $error })
landlock_and_seccomp = Landlock and seccomp
in_private_network = { $means }, in a private network
