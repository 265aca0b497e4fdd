'use client'

export * from './appearance'
export * from './inline-dice'
export * from './panels'
export * from './results'
