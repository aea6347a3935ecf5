// Installs the package as users get it, from a snapshot of the working tree. The checkout is only read.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { findOnPath } from '../../.ci/chromium.mjs';
import { root } from '../support/server.mjs';

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ocellus-package-')));

/** A machine with Node and git alone: no compiler, nothing that could install one, and none in the cache. */
function bareEnvironment() {
  const bin = join(scratch, 'bin');
  mkdirSync(bin);
  const forGit = ['sh', 'basename', 'sed', 'uname'];
  for (const program of ['node', 'npm', 'git', ...forGit])
    symlinkSync(findOnPath([program]), join(bin, program));
  const ofThisRun = /^(EM|GIT_|VITE|NODE_ENV|npm_(package|lifecycle|config_local_prefix))/;
  const kept = Object.entries(process.env).filter(([name]) => !ofThisRun.test(name));
  return { ...Object.fromEntries(kept), PATH: bin, XDG_CACHE_HOME: join(scratch, 'cache'), NO_COLOR: '1' };
}

const env = bareEnvironment();

/** Resolves to `{ stdout, stderr }`. A failure's message has both. */
export function run(cwd, program, ...args) {
  return promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
}

/** Runs a program of the checkout's development dependencies. */
export const runTool = (cwd, name, ...args) => run(cwd, join(root, 'node_modules/.bin', name), ...args);

export function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

async function snapshot() {
  const repository = join(scratch, 'ocellus.git');
  await run(scratch, 'git', 'init', '--quiet', '--bare', repository);
  // .gitignore's pattern for the folder would miss a link.
  writeFiles(repository, { 'info/exclude': 'node_modules\n' });
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false'];
  const git = [
    'git',
    `--git-dir=${repository}`,
    `--work-tree=${root}`,
    ...settings.flatMap((one) => ['-c', one]),
  ];
  await run(root, ...git, 'add', '--all');
  await run(root, ...git, 'commit', '--quiet', '--no-verify', '--message=Snapshot');
  return repository;
}

async function pack(repository) {
  const clone = join(scratch, 'clone');
  await run(scratch, 'git', 'clone', '--quiet', repository, clone);
  symlinkSync(join(root, 'node_modules'), join(clone, 'node_modules'));
  const { stdout } = await run(clone, 'npm', 'pack', '--silent');
  return join(clone, stdout.trim().split('\n').at(-1));
}

async function projectWith(name, specifier) {
  const project = writeFiles(join(scratch, name), { 'package.json': '{ "private": true }' });
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', specifier);
  return project;
}

/** The tarball, and two projects: one that installed it, and one that installed from git. */
export async function install() {
  const repository = await snapshot();
  const packing = pack(repository);
  const [tarball, fromTarball, fromGit] = await Promise.all([
    packing,
    packing.then((file) => projectWith('from-tarball', file)),
    projectWith('from-git', `git+${pathToFileURL(repository)}`),
  ]);
  return { tarball, fromTarball, fromGit };
}
