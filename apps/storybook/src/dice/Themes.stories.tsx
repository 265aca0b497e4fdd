import type { Meta, StoryObj } from '@storybook/react-vite'
import { themes } from 'pipkit'
import { choice, color } from '../support/controls'
import { OwnTexture } from './examples/OwnTexture'
import textureCode from './examples/OwnTexture.tsx?raw'
import { ThemeGallery } from './examples/ThemeGallery'
import galleryCode from './examples/ThemeGallery.tsx?raw'

const MATERIALS = new Set([
  'plastic',
  ...Object.values(themes).flatMap(({ material }) => material ?? []),
])

/** What dice are made of. Pick a theme, and try it in another colour and on another floor. */
const meta: Meta = { title: 'Dice/Themes' }
export default meta

export const Gallery: StoryObj = {
  parameters: { component: ThemeGallery, code: galleryCode },
  argTypes: {
    color: color("The dice's colour, in place of the theme's.", { otherwise: "the theme's" }),
    surfaceColor: color("The colour of the tray's floor.", { otherwise: "the surface's" }),
  },
}

/** An image covers the dice, over any material. Its transparent parts show the colour. */
export const Texture: StoryObj = {
  parameters: { component: OwnTexture, code: textureCode },
  args: { color: '#a3182a' },
  argTypes: {
    color: color('Shows through the image, and outlines the numerals.', {}),
    material: choice('What is under the image.', { of: [...MATERIALS], usual: 'plastic' }),
  },
}
