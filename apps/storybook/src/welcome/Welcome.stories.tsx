import type { Meta, StoryObj } from '@storybook/react-vite'
import { lazy } from 'react'
import { Welcome } from './Welcome'

const OnlyTheStory = lazy(async () => {
  const { Story } = await import('@storybook/addon-docs/blocks')
  return { default: Story }
})

// Shown as a docs page, which has no controls beside it. Being a story, it is tested as one.
const meta: Meta = {
  title: 'Welcome',
  component: Welcome,
  tags: ['!dev'],
  parameters: { docs: { page: () => <OnlyTheStory /> } },
}
export default meta

export const Page: StoryObj = {}
