export { scoreOfResult, useEngineLines } from './useEngineLines';
