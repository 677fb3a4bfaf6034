# Add to .gitlab-ci.yml, and set two CI/CD variables: URLCONFORM_GIT, the URL of urlconform's
# repository, and URLCONFORM_VERSION, the tag of a release.
urlconform:
  image: debian:stable-slim # or the image that your tests run in; any Linux will do
  before_script:
    # Install curl and the runtimes that your adapters use, and build your services, here.
    - apt-get update && apt-get install --yes curl default-jdk-headless nodejs php-cli
  script:
    - tools=$(mktemp -d) && export PATH="$tools:$PATH"
    - file=urlconform-$(uname -s)-$(uname -m).tar.gz
    - url=${URLCONFORM_GIT%.git}/releases/download/$URLCONFORM_VERSION/$file
    - (cd "$tools" && curl -fsSL --retry 3 -O "$url" -O "$url.sha256" && sha256sum -c "$file.sha256")
    - tar -xzf "$tools/$file" -C "$tools"
    - urlconform check
  artifacts:
    when: always
    paths: [reports/]
    reports:
      junit: reports/junit.xml
