/** System fonts only, so that nothing is fetched. */
export const DEFAULT_FONT =
  'ui-rounded, "SF Pro Rounded", "Segoe UI", Roboto, "Helvetica Neue", "Liberation Sans", Arial, sans-serif'
