// Debian's ARM64 builds of JavaScriptCore and Node, under qemu-user. They are unpacked into a cache folder, so
// the system's own packages are left alone. Installing qemu-user needs root.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../../cpp/toolchain.mjs';

const PACKAGES = ['libjavascriptcoregtk-4.0-bin', 'nodejs'];
const root = join(cacheFolder, 'debian-arm64');

function installEmulator() {
  execFileSync('apt-get', ['update']);
  execFileSync('apt-get', ['install', '-y', '--no-install-recommends', 'qemu-user']);
}

function installEngines() {
  mkdirSync(cacheFolder, { recursive: true });
  const work = mkdtempSync(`${root}-`);
  const archives = join(work, 'cache/archives');
  for (const folder of [join(work, 'state/lists'), archives])
    mkdirSync(join(folder, 'partial'), { recursive: true });
  writeFileSync(join(work, 'status'), '');
  const options = [
    ...['APT::Architecture=arm64', 'APT::Architectures=arm64', `Dir::Cache=${work}/cache`],
    ...[`Dir::State=${work}/state`, `Dir::State::status=${work}/status`],
  ].flatMap((option) => ['-o', option]);
  execFileSync('apt-get', [...options, 'update']);
  execFileSync('apt-get', [
    ...options,
    'install',
    '-y',
    '--download-only',
    '--no-install-recommends',
    ...PACKAGES,
  ]);
  for (const file of readdirSync(archives).filter((name) => name.endsWith('.deb')))
    execFileSync('dpkg', ['-x', join(archives, file), join(work, 'root')]);
  renameSync(join(work, 'root'), root);
  rmSync(work, { recursive: true });
}

/** The program and the arguments that run `jsc` or `node` for ARM64. */
export function emulated(program, args) {
  if (spawnSync('qemu-aarch64', ['--version']).error) installEmulator();
  if (!existsSync(root)) installEngines();
  // Emulating pointer authentication would take most of the time, so this is a core without it.
  return ['qemu-aarch64', ['-cpu', 'cortex-a76', '-L', root, join(root, 'usr/bin', program), ...args]];
}
