import { Choices } from "../parts/Choices.tsx";
import { Face } from "../parts/Face.tsx";
import { NONE } from "../wire.ts";
import { subject } from "../words/phrases.ts";
import { Everyone } from "./OfferCard.tsx";

interface Props {
  legend: string;
  /** NONE stands for everyone. */
  seats: number[];
  value: number;
  onChange: (seat: number) => void;
}

export function SeatChoices({ seats, ...rest }: Props) {
  const label = (seat: number) =>
    seat === NONE ? <Everyone /> : (
      <span class="rival-tile">
        <Face seat={seat} />
        <span>{subject(seat)}</span>
      </span>
    );
  return <Choices {...rest} choices={seats.map((seat) => ({ value: seat, label: label(seat) }))} />;
}
