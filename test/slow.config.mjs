export default {
  test: {
    include: ['test/*.slow.ts'],
    globalSetup: 'test/support/packFirst.ts',
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // These spend much of their time waiting for installs and browsers.
    maxWorkers: 2,
  },
}
