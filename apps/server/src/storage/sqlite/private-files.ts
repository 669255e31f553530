import { chmodSync, chownSync, closeSync, fsyncSync, openSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from '@wine-dark-sea/host';

/** Makes an empty file that only its owner can read. One that exists is not opened, since closing it would drop this process's locks on it. */
export function makePrivateFile(file: string): void {
  try {
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** A command that is run with sudo must not leave a file that the server's user cannot open. */
export function giveToFolderOwner(file: string): void {
  const { uid, gid } = statSync(dirname(file));
  if (process.getuid?.() === 0 && uid !== 0) chownSync(file, uid, gid);
}

export function keepFromOthers(file: string): void {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
  try {
    if (mode & 0o077) chmodSync(file, mode & 0o700);
  } catch {
    // It is another user's, who has chosen to share it, or its file system has no modes.
  }
}

export function syncFile(file: string, flags = 'r+'): void {
  const descriptor = openSync(file, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** So that a new name outlasts a power cut. */
export function syncFolder(folder: string): void {
  try {
    syncFile(folder, 'r');
  } catch {
    // Windows, and some network shares, cannot sync a folder.
  }
}
