//! What the sweep reaches in JavaScript and TypeScript clients. Each method here pastes its text into a URL.

use std::collections::BTreeSet;

use serde_json::json;

use crate::project::Project;

fn project(prelude: &str, implementation: serde_json::Value, files: &[(&str, &str)]) -> Project {
    let adapter =
        json!({ "language": "js", "prelude": prelude, "implementations": { "api": implementation } });
    let config = json!({ "require": [], "survey": [], "adapters": { "shop": adapter } });
    let project = Project::with_config(&serde_json::to_string_pretty(&config).unwrap());
    files.iter().fold(&project, |project, (name, text)| project.write(name, text));
    project
}

/// A project whose client is the class `Client` in `c.mjs`.
fn module(source: &str) -> Project {
    project("import { Client } from './c.mjs'", json!({ "client": "new Client(base)" }), &[("c.mjs", source)])
}

#[track_caller]
fn assert_damaged(project: &Project, sites: &[&str]) {
    let outcome = project.run(&["check"]).exits(1);
    let rows = project.rows("shop/api", "client");
    let damaged = rows.iter().filter(|it| it["input"] == "a#b" && it["verdict"] == "corrupt");
    let damaged = BTreeSet::from_iter(damaged.map(|it| it["site"].as_str().unwrap()));
    assert_eq!(damaged, BTreeSet::from_iter(sites.iter().copied()), "{}", outcome.stdout);
}

#[test]
fn undeclared_options_bound_methods_and_urls_in_results_are_reached() {
    let project = module(
        "export class Client {
           constructor(base) {
             this._base = base;
             this.tag = this._get.bind(this, 'tags');
             this.users = Object.assign((id) => this._get('users', id), { find: (name) => this._get('find', name) });
           }
           _get(kind, name) { return fetch(`${this._base}/${kind}/${name}`); }
           get people() { return this.users; }
           find(options = {}) { return fetch(`${this._base}/find?q=${options.name}`); }
           show({ id }) { return this._get('items', id); }
           link(path) { return { data: { url: `${this._base}/public/${path}` } }; }
         }",
    );
    let sites = ["find(options.name)", "show(id)", "link(path)", "tag(name)", "users(id)"];
    assert_damaged(
        &project,
        &[&sites[..], &["people.call(id)", "people.find(name)", "users[…].find(name)"]].concat(),
    );
}

#[test]
fn an_error_in_a_result_counts_as_raised() {
    let project = module(
        "export class Client {
           constructor(base) { this._base = base; }
           get(id) { return fetch(`${this._base}/?id=${encodeURIComponent(id)}`); }
           async put(id) { return { data: null, error: new Error('the shop is closed') }; }
         }",
    );
    project.run(&["check"]).exits(1).says("not-reached").says("the shop is closed");
}

#[test]
fn each_command_of_a_package_is_built_and_sent() {
    let code = "class Command { constructor(input) { this.input = input; } }
        exports.GetCommand = class extends Command { path() { return `/files/${this.input.Key}`; } };
        exports.ListCommand = class extends Command { path() { return `/files?prefix=${this.input.Prefix}`; } };
        exports.Store = class Store {
          constructor(base) { this._base = base; }
          send(command) { if (command instanceof Command) return fetch(this._base + command.path()); }
        };";
    let store = "import { Command } from './commands';
        export * from './commands';
        export declare class Store { send<Input>(command: Command<Input>): Promise<void> }";
    let commands = "export declare abstract class Command<Input> { constructor(input: Input) }
        export declare class GetCommand extends Command<{ Key: string }> {}
        export declare class ListCommand extends Command<{ Prefix?: string; Max?: number }> {}";
    let files = [
        ("node_modules/store/package.json", r#"{ "main": "dist/index.js", "types": "types/index.d.ts" }"#),
        ("node_modules/store/dist/index.js", code),
        ("node_modules/store/types/index.d.ts", store),
        ("node_modules/store/types/commands.d.ts", commands),
    ];
    let project = project("import { Store } from 'store'", json!({ "client": "new Store(base)" }), &files);
    assert_damaged(
        &project,
        &["send[GetCommand](command.input.Key)", "send[ListCommand](command.input.Prefix)"],
    );
}

#[test]
fn a_list_of_clients_is_known_by_their_classes_and_given_makes_what_no_type_tells() {
    let source = "export class Tags { constructor(base) { this._base = base; } get(tag) { return fetch(`${this._base}/t/${tag}`); } }
        export class Users extends Tags {
          get(ids) { return fetch(`${this._base}/u/${[...Set.prototype.values.call(ids)]}`); }
        }";
    let implementation =
        json!({ "client": "[new Tags(base), new Users(base)]", "given": { "ids": "new Set([s])" } });
    let project = project("import { Tags, Users } from './c.mjs'", implementation, &[("c.mjs", source)]);
    assert_damaged(&project, &["Tags.get(tag)", "Users.get(ids)"]);
}

#[test]
fn typescript_source_gives_its_types() {
    let source = "import type { Query } from './query'
        import { Remove } from './remove'
        export class Client {
          constructor(private base: string) {}
          order(id: number) { return this.get(`/orders/${id}`) }
          list(state: 'open' | 'paid') { return this.get(`/orders?state=${state}`) }
          find = (query: Omit<Query, 'page'>) => this.get(`/find?${Object.entries(query).map((it) => it.join('='))}`)
          run(command: Remove) { return this.get(command.path) }
          notes = {
            show: (year: number, title: string) => this.get(`/notes/${year}/${title}`),
          }
          private get(path: string) { return fetch(this.base + path) }
        }";
    let files = [
        ("shop.ts", source),
        ("query.ts", "export interface Query { q: string; page: string }"),
        (
            "remove.ts",
            "export class Remove { path; constructor(id: string) { this.path = `/remove/${id}` } }",
        ),
    ];
    for module_type in ["commonjs", "module"] {
        let project =
            project("import { Client } from './shop'", json!({ "client": "new Client(base)" }), &files);
        project.write("package.json", json!({ "type": module_type }).to_string());
        // This test also runs on Node 18, where TypeScript 7 does not.
        let esbuild = concat!(env!("CARGO_MANIFEST_DIR"), "/node_modules/esbuild-for-tests");
        std::fs::create_dir(project.path("node_modules")).unwrap();
        std::os::unix::fs::symlink(esbuild, project.path("node_modules/esbuild")).unwrap();
        assert_damaged(&project, &["find(query.q)", "run(command.id)", "notes.show(title)"]);
    }
}

#[test]
fn the_functions_among_settings_are_called_only_when_named() {
    let source = "export class Client {
           constructor(base) { this.config = { base, retries: 1, sign: (id) => fetch(`${base}/sign/${id}`) }; }
           get(id) { return fetch(`${this.config.base}/items/${id}`); }
         }";
    let project = module(source);
    assert_damaged(&project, &["get(id)"]);
    assert!(crate::account::states(&project).contains(&"config left-out settings".into()));
    let named = json!({ "client": "new Client(base)", "methods": ["*", "config.*"] });
    let project = self::project("import { Client } from './c.mjs'", named, &[("c.mjs", source)]);
    assert_damaged(&project, &["config.sign(id)", "get(id)"]);
}

#[test]
fn a_proxy_that_makes_up_its_members_is_not_reached() {
    let project = module(
        "export class Client {
           constructor(base) { this._base = base; }
           get(id) { return fetch(`${this._base}/?id=${encodeURIComponent(id)}`); }
           v2() { return new Proxy({}, { get(_, key) { if (key !== 'then') throw new Error('unknown'); } }); }
         }",
    );
    project.run(&["check"]).exits(1).says("v2().*").says("write a `request`");
}

#[test]
fn inferred_types_and_index_signatures_are_followed() {
    let code = "module.exports = class { constructor(b) { this._b = b }
                  get(o) { return fetch(`${this._b}/?${Object.values(o).map((it) => `v=${it}`).join('&')}`) } }";
    let types = "type Simplify<T> = T extends infer S ? { [K in keyof S]: S[K] } : never;
                 export declare class Shop { get(options: Simplify<{ group: string; [more: string]: string }>): void }";
    let files = [("node_modules/shop/index.js", code), ("node_modules/shop/index.d.ts", types)];
    let project = project("", json!({ "client": "new (require('shop'))(base)" }), &files);
    assert_damaged(&project, &["get(options.group)", "get(options.key)"]);
}

#[test]
fn a_builder_that_sends_when_awaited_and_the_rest_of_an_object_are_reached() {
    let project = module(
        "class Query {
           constructor(url) { this._url = url; }
           eq(value) { return new Query(`${this._url}?v=${value}`); }
           then(done, failed) { return fetch(this._url).then(() => ({ data: [] })).then(done, failed); }
         }
         export class Client {
           constructor(base) { this._base = base; }
           select() { return new Query(`${this._base}/rows`); }
           list({ page, ...rest }) { return fetch(`${this._base}/list?v=${Object.values(rest)}`); }
         }",
    );
    assert_damaged(&project, &["list(key)", "select().eq(value)"]);
}

#[test]
fn each_variant_of_a_tagged_union_is_sent() {
    let code = "module.exports = class { constructor(b) { this._b = b }
                  get(o) { return fetch(`${this._b}/${o.by === 'id' ? encodeURIComponent(o.id) : o.name}`) } }";
    let types = "export declare class Shop { get(who: { by: 'id'; id: string } | { by: 'name'; name: string }): void }";
    let files = [("node_modules/shop/index.js", code), ("node_modules/shop/index.d.ts", types)];
    assert_damaged(
        &project("", json!({ "client": "new (require('shop'))(base)" }), &files),
        &["get(who.name)"],
    );
}

#[test]
fn a_function_from_a_getter_is_called_on_its_object() {
    let project = module(
        "function find(name) { return fetch(`${this.base}/x?q=${name}`) }
        export class Client { constructor(base) { this.base = base } get find() { return find } }",
    );
    assert_damaged(&project, &["find.call(name)"]);
}
