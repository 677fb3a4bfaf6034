// Linked into the static Linux binary by scripts/dist.
//
// To look up a host or a user, even a static glibc loads the modules that /etc/nsswitch.conf
// names, such as mdns or systemd. Those were built for the machine's own glibc, and can crash any
// other. This keeps lookups to the sources that are compiled in since glibc 2.34.
#include <nss.h>

__attribute__((constructor)) static void use_built_in_lookups(void) {
  __nss_configure_lookup("hosts", "files dns");
  __nss_configure_lookup("passwd", "files");
}
