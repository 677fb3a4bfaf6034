### The sandbox of `client` and `request`.

needs_landlock = Landlock（Linux 5.13 起提供，除非被关闭或被容器屏蔽）
needs_sandbox_exec = 可用的 `sandbox-exec`
trial_changed_a_file = 试运行改动了沙箱外的文件，说明本系统缺少 { $need }
trial_reached_a_listener = 试运行连上了沙箱外的端口，说明本系统缺少 { $need }
trial_sent_a_signal = 试运行向沙箱外的进程发出了信号
needs_network_rules = Linux 6.7 及以上的内核或创建网络命名空间的权限（二者有其一即可）
cannot_create_writable = 无法创建 `writable` 列出的路径
cannot_set_up_sandbox = 无法建立沙箱
trial_failed = 试运行失败：{ $error }
sandbox_does_not_hold = 沙箱不起作用：{ $why }；在用完即弃的容器里，可用 `--no-sandbox` 不经沙箱运行 `client` 和 `request`
sandbox_refused_a_write = 沙箱拒绝了对 { $path } 的改动；{ $cure }
sandbox_refused_a_connection = 沙箱拒绝了到 { $address } 的连接；{ $cure }
lacks_seccomp = 本系统不支持 seccomp 过滤器（{ $error }）
landlock_and_seccomp = Landlock 和 seccomp
in_private_network = { $means }，并使用隔离网络
