declare const process: { env: { NODE_ENV?: string } }

/** Looks for a mistake to warn of. In a production bundle this is empty, and `check` is left out. */
export function inDevelopment(check: () => void): void {
  // Bundlers replace `process.env.NODE_ENV` without defining `process`, so `typeof` cannot guard it.
  try {
    if (process.env.NODE_ENV !== 'production') check()
  } catch {
    // With no bundler and no `process`, nothing says that this is development.
  }
}
