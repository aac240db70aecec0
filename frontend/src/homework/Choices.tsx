import { Switch } from '../ui';
import styles from './Homework.module.css';

interface TicksProps {
  /** One that is hidden keeps its tick. */
  options: readonly { id: string; name: string; hidden?: boolean }[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** At least one of some things, in their own order. */
export function Ticks({ options, chosen, onChange }: TicksProps) {
  const tick = (id: string, on: boolean) =>
    onChange(
      options.map((option) => option.id).filter((other) => (other === id ? on : chosen.includes(other))),
    );
  return (
    <div className={styles.choices}>
      {options
        .filter(({ hidden }) => !hidden)
        .map(({ id, name }) => (
          <label key={id}>
            <input
              type="checkbox"
              required={chosen.length === 0}
              checked={chosen.includes(id)}
              onChange={({ target }) => tick(id, target.checked)}
            />
            <bdi>{name}</bdi>
          </label>
        ))}
    </div>
  );
}

interface ChoicesProps extends Pick<TicksProps, 'options'> {
  /** For the switch that chooses them all. */
  label: string;
  /** Undefined for all. */
  chosen: string[] | undefined;
  onChange: (chosen: string[] | undefined) => void;
}

/** All of some things, or at least one. */
export function Choices({ label, options, chosen, onChange }: ChoicesProps) {
  return (
    <div>
      <Switch label={label} checked={!chosen} onChange={(all) => onChange(all ? undefined : [])} />
      {chosen && <Ticks options={options} chosen={chosen} onChange={onChange} />}
    </div>
  );
}
