export default {
  test: {
    include: ['test/*.engines.ts'],
    globalSetup: 'test/support/buildFirst.ts',
    reporters: 'verbose',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 200 } },
  },
}
