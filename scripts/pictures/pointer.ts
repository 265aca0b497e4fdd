// Screenshots leave the mouse out, so a dot stands in for it.

const pointer = document.getElementById('pointer') as HTMLElement

addEventListener('pointermove', ({ clientX, clientY }) => {
  pointer.style.translate = `${clientX}px ${clientY}px`
  // Showing it anew puts it over the menus and modals that have opened since.
  pointer.hidePopover()
  pointer.showPopover()
})
