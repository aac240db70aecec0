/** The catalogue `bots` has `ID.name`, `ID.style` and `ID.about` for each bot, and `tiers.N` with `tierLevels.N`. */
export { BotLine } from './BotLine';
export { BotPortrait } from './BotPortrait';
export { botOption } from './option';
