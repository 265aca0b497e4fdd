import {
  Dice,
  EasedMenu,
  EasedMenuRadioGroup,
  EasedMenuRadioItem,
  EasedModal,
  type ThemeName,
  themes,
} from 'pipkit'
import type { ReactElement } from 'react'
import { Checkbox, Choice, Slider } from '../ui/fields'
import { Icon } from '../ui/Icon'
import {
  DEFAULT_SETTINGS,
  QUALITIES,
  RANGES,
  SURFACES,
  SWITCH_NAMES,
  SWITCHES,
  type TraySettings,
  VIEWS,
} from './settings'

const THEME_NAMES = Object.keys(themes) as ThemeName[]
const titleOf = (name: string): string => name[0].toUpperCase() + name.slice(1)

interface ThemeMenuProps {
  theme: ThemeName
  onChange(theme: ThemeName): void
}

export function ThemeMenu({ theme, onChange }: ThemeMenuProps): ReactElement {
  return (
    <EasedMenu
      trigger={
        <button type="button" className="button">
          <Dice sides={20} theme={theme} size={26} aria-hidden="true" />
          <span className="unseen">Theme:</span> {titleOf(theme)}
          <Icon name="chevron" />
        </button>
      }
    >
      <EasedMenuRadioGroup
        aria-label="Themes"
        className="theme-choices"
        value={theme}
        onValueChange={onChange}
      >
        {THEME_NAMES.map((name) => (
          <EasedMenuRadioItem key={name} value={name} textValue={name}>
            <Dice sides={20} theme={name} size={26} aria-hidden="true" />
            {titleOf(name)}
          </EasedMenuRadioItem>
        ))}
      </EasedMenuRadioGroup>
    </EasedMenu>
  )
}

interface SettingsDrawerProps {
  settings: TraySettings
  onChange(changes: Partial<TraySettings>): void
}

export function SettingsDrawer({ settings, onChange }: SettingsDrawerProps): ReactElement {
  return (
    <EasedModal
      drawer="right"
      className="settings"
      aria-label="Table settings"
      trigger={
        <button type="button" className="button">
          <Icon name="sliders" />
          Settings
        </button>
      }
    >
      <form method="dialog" className="stack">
        <div className="row spread">
          <h2>Table settings</h2>
          <button type="submit" className="button quiet square" aria-label="Close">
            <Icon name="close" />
          </button>
        </div>
        <Choice
          label="Surface"
          options={SURFACES}
          value={settings.surface}
          onChange={(surface) => onChange({ surface })}
        />
        <Choice
          label="View"
          options={VIEWS}
          value={settings.view}
          onChange={(view) => onChange({ view })}
        />
        <Choice
          label="Quality"
          options={QUALITIES}
          value={settings.quality}
          onChange={(quality) => onChange({ quality })}
        />
        <Slider
          label="Bounce"
          {...RANGES.restitution}
          value={settings.restitution}
          onChange={(restitution) => onChange({ restitution })}
        />
        <Slider
          label="Gravity"
          unit="dice/s²"
          {...RANGES.gravity}
          value={settings.gravity}
          onChange={(gravity) => onChange({ gravity })}
        />
        <div>
          {SWITCH_NAMES.map((name) => (
            <Checkbox
              key={name}
              className="switch"
              label={SWITCHES[name]}
              checked={settings[name]}
              onChange={(isOn) => onChange({ [name]: isOn })}
            />
          ))}
        </div>
        <p className="muted small">
          Bounce and gravity apply from your next roll. No setting can change its result.
        </p>
        <button
          type="button"
          className="button"
          onClick={() => onChange({ ...DEFAULT_SETTINGS, theme: settings.theme })}
        >
          Restore the defaults
        </button>
      </form>
    </EasedModal>
  )
}
