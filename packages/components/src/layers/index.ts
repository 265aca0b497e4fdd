export { lacksPopovers, usePortalTarget } from './popovers'
export { focusedBeside, hasFocusWithin, hasWindow } from './roots'
export { type AnchorPlacement, checkAnchoring, sideFacingAnchor, useAnchor } from './useAnchor'
export { InsideLayer, type LayerHandle, useLayer } from './useLayer'
