// Builds the command, and copies it to dist/. npm also runs this when the repository is installed from a Git URL.
import { cpSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { install, pnpm, root, unlessFresh } from './workspace.mjs';

// pnpm runs it too, after every install of the workspace, including the one below.
if (basename(process.env.npm_execpath ?? '').startsWith('npm')) {
  // Inherited from `npm install --global`, these would make the steps below global as well.
  delete process.env.npm_config_global;
  delete process.env.npm_config_prefix;

  unlessFresh('bundle', 'dist/main.js', () => {
    install(['--filter=tagsift', '--filter=@x/cli...', '--filter=!@x/test-support']);
    // Type declarations are most of a build's time, and the bundle has no use for them.
    pnpm(['--filter=@x/cli^...', 'run', 'build', '--no-dts']);
    pnpm(['--filter=@x/cli', 'run', 'build']);
    rmSync(join(root, 'dist'), { recursive: true, force: true });
    cpSync(join(root, 'apps/cli/dist'), join(root, 'dist'), { recursive: true });
  });
}
