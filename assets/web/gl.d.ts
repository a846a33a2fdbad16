// The globals of miniquad's gl.js that the page uses.

interface GameExports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  run_in_browser(): void;
  frame(): void;
  play_beat(number: number): void;
  play_effects(): void;
  key_down(code: number, modifiers: number, isRepeat: boolean): void;
  key_up(code: number, modifiers: number): void;
  key_press(character: number): void;
}

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: { sapp_schedule_update(): void } };
declare let wasm_exports: GameExports;
declare let wasm_memory: WebAssembly.Memory;
