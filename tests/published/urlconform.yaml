# Published API clients, each with no code but the expression that makes it. `make clients` fetches
# them (clients.tsv has the versions) and runs them one by one.
require: []
accept: equivalent
adapters:
  gitlab4j:
    language: java
    classpath: [fetched/gitlab4j/*.jar]
    implementations:
      api: { client: 'new org.gitlab4j.api.GitLabApi(base, "t")' }
  jenkins-client:
    language: java
    classpath: [fetched/jenkins-client/*.jar]
    implementations:
      api: { client: 'new com.offbytwo.jenkins.JenkinsServer(java.net.URI.create(base), "u", "p")' }
  apollo:
    language: java
    classpath: [fetched/apollo/*.jar]
    prelude: import com.ctrip.framework.apollo.openapi.client.ApolloOpenApiClient;
    implementations:
      api:
        client: ApolloOpenApiClient.newBuilder().withPortalUrl(base).withToken("t").build()
  gitbeaker:
    language: js
    dir: fetched/gitbeaker
    implementations:
      api: { client: 'new (require("@gitbeaker/rest").Gitlab)({ host: base, token: "t" })' }
  meilisearch:
    language: js
    dir: fetched/meilisearch
    prelude: import { Meilisearch } from "meilisearch"
    implementations:
      api: { client: 'new Meilisearch({ host: base, apiKey: "t" })' }
  supabase:
    language: js
    dir: fetched/supabase
    implementations:
      api: { client: 'new (require("@supabase/storage-js").StorageClient)(base, { apikey: "t" })' }
  aws-s3:
    language: js
    dir: fetched/aws-s3
    prelude: import { S3 } from "@aws-sdk/client-s3"
    implementations:
      api:
        client: |
          new S3({ endpoint: base, forcePathStyle: true, region: "us-east-1", maxAttempts: 1,
                   credentials: { accessKeyId: "a", secretAccessKey: "b" } })
        # This one puts an argument in front of the host's name.
        methods: ["*", "!writeGetObjectResponse", "!send[WriteGetObjectResponseCommand]"]
        paths: [Key]
  go-github:
    language: go
    dir: fetched/go-github
    prelude: import ("net/url"; "github.com/google/go-github/v74/github")
    implementations:
      api:
        client: |
          func() *github.Client { c := github.NewClient(nil); c.BaseURL, _ = url.Parse(base + "/"); c.UploadURL = c.BaseURL; return c }()
  python-jenkins:
    language: python
    dir: fetched/python-jenkins/site-packages
    prelude: import jenkins
    implementations:
      api:
        client: jenkins.Jenkins(base)
        reply: '{"crumbRequestField": "Crumb", "crumb": "c"}'
  docker:
    language: python
    dir: fetched/docker/site-packages
    prelude: import docker
    implementations:
      api: { client: 'docker.APIClient(base, version="1.41")' }
  jira:
    language: python
    dir: fetched/jira/site-packages
    prelude: import jira
    implementations:
      api: { client: "jira.JIRA(base, get_server_info=False, max_retries=0)" }
  minio:
    language: python
    dir: fetched/minio/site-packages
    prelude: import minio
    implementations:
      api:
        client: minio.Minio(base[7:], "a", "b", secure=False, region="x")
  kubernetes:
    language: python
    dir: fetched/kubernetes/site-packages
    prelude: from kubernetes import client
    implementations:
      api:
        client: |
          [getattr(client, name)(api) for api in [client.ApiClient(client.Configuration(base))]
           for name in dir(client) if name.endswith("Api")]
        plain: _request_auth
  boto3-s3:
    language: python
    dir: fetched/boto3-s3/site-packages
    prelude: import boto3
    implementations:
      api:
        client: |
          boto3.client("s3", "us-east-1", endpoint_url=base, aws_access_key_id="a", aws_secret_access_key="b")
        methods: ["*", "!write_get_object_response"]
        paths: [Key]
  hvac:
    language: python
    dir: fetched/hvac/site-packages
    prelude: import hvac
    implementations:
      api: { client: 'hvac.Client(base, token="t")' }
  grafana:
    language: python
    dir: fetched/grafana/site-packages
    prelude: from grafana_client import GrafanaApi
    implementations:
      api: { client: GrafanaApi.from_url(base), reply: '{"version": "11.0.0"}' }
  typesense:
    language: js
    dir: fetched/typesense
    implementations:
      api:
        client: 'new (require("typesense").Client)({ nodes: [{ url: base }], apiKey: "t", numRetries: 0 })'
  consul-js:
    language: js
    dir: fetched/consul-js
    implementations:
      api: { client: 'new (require("consul"))({ baseUrl: `${base}/v1` })' }
  gitea:
    language: go
    dir: fetched/gitea
    prelude: import "code.gitea.io/sdk/gitea"
    implementations:
      api: { client: gitea.NewClient(base), reply: '{"version": "1.26.0"}' }
  oss-go:
    language: go
    dir: fetched/oss-go
    prelude: |
      import "github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss"
      import "github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss/credentials"
    implementations:
      api:
        client: |
          oss.NewClient(oss.LoadDefaultConfig().WithEndpoint(base).WithRegion("x").WithRetryMaxAttempts(1).
            WithCredentialsProvider(credentials.NewStaticCredentialsProvider("a", "b")))
        paths: [key, "*.Key", Presign(request)]
        given:
          Presign(request): '&oss.GetObjectRequest{Bucket: oss.Ptr("bucket"), Key: &s}'
          input.Method: '"GET"'
          request.MetaRequest: "&oss.CsvMetaRequest{}"
  consul-java:
    language: java
    classpath: [fetched/consul-java/*.jar]
    implementations:
      api:
        client: new com.ecwid.consul.v1.ConsulClient("127.0.0.1", java.net.URI.create(base).getPort())
  horde:
    language: php
    dir: fetched/horde/usr/share/php
    prelude: spl_autoload_register(fn($class) => @include __DIR__ . '/' . strtr($class, '_', '/') . '.php');
    implementations:
      api:
        client: new Horde_ElasticSearch_Client("$base/", new Horde_Http_Client())

  # Four published faults, each before and after its fix.
  gitlab-faulty:
    language: js
    dir: fetched/gitlab-faulty
    implementations:
      api: { client: 'new (require("gitlab").Gitlab)({ host: base, token: "t" })', methods: Wikis.show }
  gitlab-fixed:
    language: js
    dir: fetched/gitlab-fixed
    implementations:
      api: { client: 'new (require("gitlab").Gitlab)({ host: base, token: "t" })', methods: Wikis.show }
  gitlab4j-faulty:
    language: java
    classpath: [fetched/gitlab4j-faulty/*.jar]
    implementations:
      api: { client: 'new org.gitlab4j.api.GitLabApi(base, "t")', methods: getTagsApi.getTag }
  gitlab4j-fixed:
    language: java
    classpath: [fetched/gitlab4j-fixed/*.jar]
    implementations:
      api: { client: 'new org.gitlab4j.api.GitLabApi(base, "t")', methods: getTagsApi.getTag }
  github-api-faulty:
    language: java
    classpath: [fetched/github-api-faulty/*.jar]
    implementations:
      api:
        client: org.kohsuke.github.GitHub.connectToEnterpriseAnonymously(base).getRepository("o/r")
        methods: getFileContent
        reply: '{"name": "r", "owner": {"login": "o"}}'
  github-api-fixed:
    language: java
    classpath: [fetched/github-api-fixed/*.jar]
    implementations:
      api:
        client: org.kohsuke.github.GitHub.connectToEnterpriseAnonymously(base).getRepository("o/r")
        methods: getFileContent
        reply: '{"name": "r", "owner": {"login": "o"}}'
  go-github-faulty:
    language: go
    dir: fetched/go-github-faulty
    prelude: import ("net/url"; "github.com/google/go-github/v57/github")
    implementations:
      api:
        client: |
          func() *github.Client { c := github.NewClient(nil); c.BaseURL, _ = url.Parse(base + "/"); return c }()
        methods: Organizations.GetPackage
  go-github-fixed:
    language: go
    dir: fetched/go-github-fixed
    prelude: import ("net/url"; "github.com/google/go-github/v60/github")
    implementations:
      api:
        client: |
          func() *github.Client { c := github.NewClient(nil); c.BaseURL, _ = url.Parse(base + "/"); return c }()
        methods: Organizations.GetPackage
