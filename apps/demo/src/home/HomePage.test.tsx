import { readFileSync } from 'node:fs'
import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { pass, press, visit } from '../testing/visit'
import { HomePage } from './HomePage'

test('both ways to install are the README’s', async () => {
  await pass(visit(HomePage), 0.1)
  const readme = readFileSync('README.md', 'utf8')
  const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'))
  const line = screen.getByLabelText('Install').querySelector('pre').textContent
  expect(line).toBe('npm install git+file:///path/to/pipkit three')
  expect(readme).toContain(line)
  for (const step of ['npm install && npm pack', `${name}-${version}.tgz`]) {
    screen.getByText(step)
    expect(readme).toContain(step)
  }
})

test('the hero plays by itself, and can be paused', async () => {
  const clock = visit(HomePage, { reducedMotion: false })
  const chips = () => screen.getByLabelText('Results').textContent
  const empty = chips()
  await pass(clock, 6)
  expect(chips()).not.toBe(empty)
  await press('Pause the dice')
  const paused = chips()
  await pass(clock, 10)
  expect(chips()).toBe(paused)
  await press('Resume the dice')
  await pass(clock, 6)
  expect(chips()).not.toBe(paused)
})

test('picking a material throws the dice once, however many are passed on the way', async () => {
  const clock = visit(HomePage, { reducedMotion: false })
  const table = document.querySelector('.materials [data-pipkit=table]')
  for (const name of ['pearl', 'wood', 'steel']) fireEvent.click(screen.getByText(name))
  expect(screen.getByLabelText('Theme').textContent).toContain('theme="steel"')
  expect(table.dataset.state).toBe('rolling')
  await pass(clock, 4)
  expect(table.dataset.state).toBe('settled')
})
