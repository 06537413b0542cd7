import { Glyph } from "./Glyph.tsx";
import "./scenery.css";

export function Torch() {
  return (
    <span class="torch">
      <svg viewBox="0 0 44 112" aria-hidden="true" stroke="#22130c" stroke-width="3" stroke-linejoin="round">
        <g class="flame">
          <path
            fill="#ff8a2a"
            d="M22 3c2 12 15 18 15 33 0 10-7 15-15 15S7 46 7 36c0-7 4-10 5-16 3 2 4 4 4 6 3-7 2-15 6-23z"
          />
          <path fill="#ffe27a" stroke="none" d="M22 23c2 7 8 10 8 17 0 6-4 9-8 9s-8-3-8-9c0-6 6-9 8-17z" />
        </g>
        <path fill="#8a5a2e" d="M15 64h14l-4 45h-6z" />
        <path fill="#6d6678" d="M5 49h34l-6 17H11zM12 79h20v9H12z" />
      </svg>
    </span>
  );
}

export function Logo() {
  return (
    <h1 class="logo">
      <Glyph name="boot-kick" inked />Doorkick
    </h1>
  );
}

export function Door() {
  return (
    <svg
      class="door"
      viewBox="0 0 200 250"
      aria-hidden="true"
      stroke="#22130c"
      stroke-width="4"
      stroke-linejoin="round"
    >
      <path fill="#7a7184" d="M6 246V102a94 94 0 0 1 188 0v144z" />
      <path
        fill="none"
        d="M6 205h26M6 160h26M6 115h26M168 205h26M168 160h26M168 115h26M15 63l24 12M45 26l16 22M185 63l-24 12M155 26l-16 22"
      />
      <path fill="#938a9c" d="M82 4h36l-6 34H88z" />
      <path fill="#ffb43c" d="M31 246V104a69 69 0 0 1 138 0v142z" />
      <g class="leaf">
        <path fill="#b56a2d" d="M31 246V104a69 69 0 0 1 138 0v142z" />
        <path fill="none" stroke="#6b3a17" stroke-width="3" d="M59 51v193M86 39v205M114 39v205M141 51v193" />
        <path fill="#4d4756" d="M31 118h84l12 8-12 8H31zM31 200h84l12 8-12 8H31z" />
        <path
          fill="none"
          stroke="#c9c2d2"
          stroke-linecap="round"
          stroke-width="5"
          d="M45 126h0M72 126h0M100 126h0M45 208h0M72 208h0M100 208h0"
        />
        <rect x="72" y="68" width="56" height="30" rx="8" fill="#170f12" />
        <path
          class="eyes"
          fill="#ffe04d"
          stroke="none"
          d="M81 77l15 6c-2 8-14 8-15-6zM119 77l-15 6c2 8 14 8 15-6z"
        />
        <circle cx="146" cy="172" r="12" fill="none" stroke-width="10" />
        <circle cx="146" cy="172" r="12" fill="none" stroke="#ffc93c" />
        <circle cx="146" cy="159" r="6" fill="#ffc93c" stroke-width="3" />
      </g>
    </svg>
  );
}
