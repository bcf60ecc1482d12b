import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { repository } from "./data.js";

/** A user's shell has none of the variables that `npm test` and its runner set. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_TEST)/.test(name)),
);

/** An empty directory that is removed after the tests. */
export function createEmptyProject() {
  const directory = mkdtempSync(join(tmpdir(), "robotscope-"));
  after(() => rmSync(directory, { recursive: true, force: true }));
  const project = {
    directory,
    write(name, text) {
      mkdirSync(dirname(join(directory, name)), { recursive: true });
      writeFileSync(join(directory, name), text);
    },
    read: (name) => readFileSync(join(directory, name)),
    run: (command, args, more) =>
      execFileSync(command, args, { cwd: directory, env: { ...env, ...more }, encoding: "utf8", stdio: "pipe" }),
    /** Runs one of this repository's development tools in the directory. */
    runTool: (name, args) => project.run(join(repository, "node_modules/.bin", name), args),
  };
  project.write("package.json", '{ "private": true }');
  return project;
}

/** A project with the tarball of the current build installed. */
export function createProjectWithTarball() {
  const project = createEmptyProject();
  const tarball = project.run("npm", ["pack", "--ignore-scripts", "--silent", repository]).trim();
  project.run("npm", ["install", "--offline", `./${tarball}`]);
  return { ...project, tarball };
}

/** The README's example, and what its comments say that it prints. */
export function readReadmeExample() {
  const code = readFileSync(join(repository, "README.md"), "utf8").match(/```js\n(.*?)```/s)[1];
  const output = [...code.matchAll(/^console\.log.*\/\/ (.*)$/gm)].map((line) => `${line[1]}\n`).join("");
  return { code, output };
}
