//! The expected types are those that the TypeScript handbook gives for each form.

use std::fs;

use serde_json::json;

use super::Declarations;
use crate::client::declared::{Member, Objects, Parameter, Type};

struct Package {
    folder: tempfile::TempDir,
    declarations: Declarations,
}

impl Package {
    /// The client's code is in the first file.
    fn new(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let file = folder.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        Self { folder, declarations: Declarations::default() }
    }

    /// Completes the methods of a service, each given by its name and its code, as `key(parameters)`.
    fn list(&self, file: &str, class: &str, path: &[&str], methods: &[(&str, &str)]) -> Vec<String> {
        let file = fs::canonicalize(self.folder.path()).unwrap().join(file);
        let text = fs::read_to_string(&file).unwrap_or_default();
        let classes = if class.is_empty() { json!([]) } else { json!([{ "name": class, "file": file }]) };
        let member = |&(name, source): &(&str, &str)| {
            let line = text.lines().position(|it| !source.is_empty() && it.contains(source)).map(|it| it + 1);
            let script = json!({ "path": path, "classes": classes, "source": source });
            json!({ "key": name, "name": name, "origin": file, "file": file, "line": line, "parameters": [], "script": script })
        };
        let members: Vec<Member> = serde_json::from_value(methods.iter().map(member).collect()).unwrap();
        let mut objects = Objects::default();
        let members = self.declarations.complete(members, &mut objects);
        members
            .iter()
            .map(|it| format!("{}({})", it.key, shown(it.parameters.as_ref().unwrap(), &objects, 0)))
            .collect()
    }
}

fn shown(parameters: &[Parameter], objects: &Objects, depth: usize) -> String {
    let one = |it: &Parameter| {
        let marks = [("?", it.optional), ("+", it.on)].map(|(mark, has)| if has { mark } else { "" });
        format!("{}{}: {}", it.name, marks.concat(), kind(&it.kind, objects, depth))
    };
    Vec::from_iter(parameters.iter().map(one)).join(", ")
}

fn kind(of: &Type, objects: &Objects, depth: usize) -> String {
    match of {
        Type::Choice(token) | Type::Other(token) => token.clone(),
        Type::List(item) => format!("[{}]", kind(item, objects, depth)),
        Type::Map(item) => format!("map {}", kind(item, objects, depth)),
        Type::Union(all) => Vec::from_iter(all.iter().map(|it| kind(it, objects, depth))).join(" | "),
        Type::Fields(fields) => format!("{{{}}}", shown(fields, objects, depth)),
        Type::Object { .. } if depth == 2 => "…".into(),
        Type::Object { id, .. } => {
            let class = id.split('(').next().filter(|it| it.starts_with("new ")).unwrap_or_default();
            format!("{class}{{{}}}", shown(objects[id].as_ref().unwrap(), objects, depth + 1))
        }
        simple => format!("{simple:?}").to_lowercase(),
    }
}

/// The ways to call `Client.get`, of which `c.d.ts` has the types.
fn get(declarations: &str) -> Vec<String> {
    Package::new(&[("c.d.ts", declarations)]).list("c.js", "Client", &[], &[("get", "")])
}

#[track_caller]
fn assert_type(declarations: &str, written: &str, expected: &str) {
    let ways = get(&format!("{declarations}\ndeclare class Client {{ get(it: {written}): void }}"));
    assert_eq!(ways, [format!("get(it: {expected})")], "{written}");
}

#[track_caller]
fn assert_code(source: &str, expected: &str) {
    assert_eq!(
        Package::new(&[]).list("c.js", "Client", &[], &[("get", source)]),
        [format!("get({expected})")]
    );
}

#[test]
fn strings_of_every_kind_are_text_and_closed_sets_are_choices() {
    assert_type("type Id = string & { __brand: 'Id' }", "Id | null", "text");
    assert_type("", "`v${number}` | number", "text | number");
    assert_type("", "'a' | 'b' | (string & {})", "text");
    assert_type("", "'open' | 'paid'", "\"open\"");
    assert_type("", "true | false", "flag");
    assert_type("declare enum State { Open = 'open', Paid = 'paid' }", "State.Paid", "\"paid\"");
    assert_type("declare enum Level { Low, High }", "Level", "0");
    assert_type("declare const Mode: { readonly ON: 'on' }", "(typeof Mode)[keyof typeof Mode]", "\"on\"");
    assert_type("", "Exclude<'a' | 'b', 'a'>", "\"b\"");
    assert_type("", "Date | Buffer | (() => void)", "Date | bytes | callback");
}

#[test]
fn utility_types_and_generics_are_applied() {
    let user = "interface User { id: number; name?: string }";
    assert_type(user, "Partial<User>", "{id?: number, name?: text}");
    assert_type(user, "Required<Omit<User, 'id'>>", "{name: text}");
    assert_type(user, "Pick<User, 'id'> & { tags: readonly string[] }", "{id: number, tags: [text]}");
    assert_type(user, "{ [K in keyof User]-?: User[K][] }", "{id: [number], name: [text]}");
    assert_type("", "Record<string, string>", "map text");
    assert_type("", "Record<'a' | 'b', number>", "{a: number, b: number}");
    assert_type(
        "interface Box<T = number> { item: T }",
        "Box<Box<string>> | Box[]",
        "[{item: number}] | {item: {item: text}}",
    );
    assert_type("", "{ a: string; b?: never } | { a?: never; b: string }", "{a: text, b?: text}");
}

#[test]
fn types_that_hold_themselves_come_to_an_end() {
    assert_type("interface Tree { next?: Tree }", "Tree", "{next?: {next?: …}}");
    assert_type("type A = B; type B = A", "A", "any");
    assert_type("type Wide<T> = Wide<T[]> | Wide<[T]> | string", "Wide<1>", "text");
    assert_eq!(
        get("type Json = string | Json[] | { [key: string]: Json }; class Client { get(it: Json) }").len(),
        1
    );
}

#[test]
fn methods_are_inherited_and_merged_and_private_ones_are_dropped() {
    let types = "declare class Base<Id> { get(id: Id): void; protected sign(text: string): void }
                 interface Client { find(q: string): void }
                 declare class Client extends Base<number> { private retry; list: (page: number) => void }";
    let methods = ["get", "sign", "find", "retry", "list"].map(|it| (it, ""));
    let listed = Package::new(&[("c.d.mts", types)]).list("c.mjs", "_Client", &[], &methods);
    assert_eq!(listed, ["get(id: number)", "find(q: text)", "list(page: number)"]);
}

#[test]
fn overloads_are_one_way_unless_their_parameters_have_other_names() {
    let alike = "class Client { get(id: number): void; get(id: string, sort: string): void; get(id: string, cb: () => void): void }";
    assert_eq!(get(alike), ["get(id: number | text, sort?: text)"]);
    let unlike =
        "class Client { get(key: string): void; get(...[options]: [options?: { dc: string }]): void }";
    assert_eq!(get(unlike), ["get(key)(key: text)", "get(options)(options?: {dc: text})"]);
}

#[test]
fn names_are_followed_through_exports_and_other_packages() {
    let package = Package::new(&[
        (
            "node_modules/shop/package.json",
            r#"{"exports": {".": {"require": {"types": "./types/index.d.cts"}}}}"#,
        ),
        ("node_modules/shop/types/index.d.cts", "export { default as Shop } from './shop.js'"),
        (
            "node_modules/shop/types/shop.d.ts",
            "import * as all from './models'; import Ids = require('ids');
             export default class Client { get(a: all.Query, b: Ids.Id, c: import('@x/y/page').Page): void }",
        ),
        ("node_modules/shop/types/models/index.d.ts", "export * from '.'; export * from './query'"),
        ("node_modules/shop/types/models/query.d.ts", "interface Q { q: string } export type { Q as Query }"),
        (
            "node_modules/@types/ids/index.d.ts",
            "declare namespace ids { type Id = Own; type Own = number } export = ids",
        ),
        ("node_modules/@x/y/package.json", r#"{"exports": {"./*": "./lib/*.js"}}"#),
        ("node_modules/@x/y/lib/page.d.ts", "export type Page = boolean"),
    ]);
    let listed = package.list("node_modules/shop/dist/bundle.js", "Client", &[], &[("get", "")]);
    assert_eq!(listed, ["get(a: {q: text}, b: number, c: flag)"]);
}

#[test]
fn source_has_its_aliases_constants_and_functions_outside_classes() {
    let source = "import type { Sort } from '@/sort'
        export const shop = (base: string) => ({
            list(sort: Sort, { q, all = true }: { q: string; all?: boolean }) {},
        })";
    let package = Package::new(&[
        ("shop.ts", source),
        ("tsconfig.json", r#"{ "extends": "./base", /* comment */ }"#),
        ("base.json", r#"{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }"#),
        ("lib/sort.ts", "const SORTS = ['new', 'old'] as const; export type Sort = (typeof SORTS)[number]"),
    ]);
    assert_eq!(
        package.list("shop.ts", "", &[], &[("list", "list(")]),
        ["list(sort: \"new\", {2}: {q: text, all?: flag})"]
    );
}

#[test]
fn a_minified_class_is_known_by_its_methods_or_by_the_way_to_it() {
    let types = "declare class Shop { tags(): Tags; close(now: boolean): void }
                 declare class Tags { get(tag: string): void } declare class Users { get(id: number): void }";
    let package = Package::new(&[("c.d.ts", types)]);
    assert_eq!(package.list("c.js", "e", &[], &[("close", "close(e){}")]), ["close(now: flag)"]);
    let get = [("get", "get(e){}")];
    assert_eq!(package.list("c.js", "t", &["tags"], &get), ["get(tag: text)"]);
    assert_eq!(package.list("c.js", "n", &["users"], &get), ["get(id: number)"]);
    assert_eq!(package.list("c.js", "r", &["other"], &get), ["get(e: any)"]);
}

#[test]
fn each_exported_heir_of_a_generic_command_is_a_way_to_send() {
    let types = "interface Command<In> { input: In; run(): void }
        declare abstract class Base<In> implements Command<In> { constructor(input: In) }
        declare const Put_base: { new (...[input]: [] | [{ body: string }]): Base<{}> };
        declare class Get extends Base<{ key: string }> {}
        declare class Put extends Put_base {}
        declare class Unrelated extends Error {}
        declare class Client { get<In>(command: Command<In>): void }";
    let ways =
        ["get(Get)(command: new Get{input: {key: text}})", "get(Put)(command: new Put{#1?: {body: text}})"];
    assert_eq!(get(types), ways);
    assert_type(
        "declare class Pet { constructor(map?: object); name?: string; check(): void }",
        "Pet",
        "new Pet{name?: text}",
    );
}

#[test]
fn jsdoc_gives_types_and_hides_methods() {
    let source = "/** @typedef {Object} Page
         * @property {number} [size] */
        function Client() {}
        /**
         * @param {Array.<String>} ids the ids, as in a@b
         * @param {Object} [options]
         * @param {string=} options.sort
         * @param {boolean} [options.all=true]
         * @param {?Page} page
         */
        Client.prototype.get = function (ids, options, page) {};
        /** @private */
        Client.prototype.sign = function (text) {};";
    let methods = [("get", "function (ids, options, page) {}"), ("sign", "function (text) {}")];
    let listed = Package::new(&[("c.js", source)]).list("c.js", "Client", &[], &methods);
    assert_eq!(listed, ["get(ids: [text], options?: {sort?: text, all?+: flag}, page: {size?: number})"]);
}

#[test]
fn undeclared_code_shows_defaults_patterns_and_reads() {
    assert_code(
        "async get(id, page = 1, all = !0) { id.trim(); id.length }",
        "id: any, page?: number, all?+: flag",
    );
    assert_code("({ id, sort = 'new' }) => {}", "{1}: {id?: any, sort?: text}");
    assert_code(
        "get(o = {}) { o.set = 1; f(o?.name, o.page.size); [].map((o) => o.no) }",
        "o?: {name?: any, page?: {size?: any}}",
    );
    assert_code(
        "function (o) { const { a } = o || {}, copy = { ...o }; this.#f(copy['b']) }",
        "o: {a?: any, b?: any}",
    );
    assert_code("get(o) { if (typeof o === 'string') return; o.key }", "o: text | {key?: any}");
    assert_code("get(ids, then) { then(ids.join()) }", "ids: [any], then: callback");
    assert_code(
        "function (id) { var o = arguments.length > 1 ? arguments[1] : {}; o.q }",
        "id: any, o?: {q?: any}",
    );
    assert_code("(...all) => f(...all)", "#1: any, #2?: any");
}

#[test]
fn code_fills_in_what_a_declaration_leaves_open() {
    let package = Package::new(&[("c.d.ts", "class Client { get(options: object, deep?: boolean): void }")]);
    let listed = package.list("c.js", "Client", &[], &[("get", "get(e, t = !0) { e.q }")]);
    assert_eq!(listed, ["get(options: {q?: any}, deep?+: flag)"]);
}
