import { defineConfig } from 'vitest/config';

// The packaging tests install from the registry, so they run apart, with `--mode package`.
export default defineConfig(({ mode }) => ({
  test:
    mode === 'package'
      ? { include: ['scripts/test/package.ts'], testTimeout: 300_000 }
      : {
          include: ['{packages,apps}/*/test/**/*.test.ts', 'scripts/test/*.test.ts'],
          globalSetup: 'packages/testkit/server/global-setup.ts',
          setupFiles: 'packages/testkit/rules/messages.ts',
          testTimeout: 120_000,
          maxWorkers: '100%',
          // Loading the rules and the server afresh for each file would be a third of the run.
          isolate: false,
        },
}));
