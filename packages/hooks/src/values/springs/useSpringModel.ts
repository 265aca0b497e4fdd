import { type MotionModel, type SpringSettings, spring } from '@pipkit/physics-core'
import { useContext } from 'react'
import { SettingsContext } from '../../runtime/SettingsContext'

/** The spring that a hook describes, or else the provider's. */
export function useSpringModel(own: SpringSettings): MotionModel {
  const inherited = useContext(SettingsContext).spring
  // The two ways to describe a spring do not mix, so only mass and precision are merged.
  const describesOwn = (own.stiffness ?? own.damping ?? own.duration ?? own.bounce) !== undefined
  const { mass = inherited?.mass, precision = inherited?.precision } = own
  return (trip) => spring({ ...(describesOwn ? own : inherited), mass, precision, ...trip })
}
