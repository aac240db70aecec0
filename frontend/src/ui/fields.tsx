import clsx from 'clsx';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from './Icon';
import styles from './fields.module.css';

interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
  className?: string;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby'?: string;
}

/** Ties a label, a hint and an error to any control. */
export function Field(props: Labelled & { children: (control: ControlProps) => ReactNode }) {
  const id = useId();
  const note = props.error ?? props.hint;
  return (
    <div className={clsx(styles.field, props.className)}>
      <label htmlFor={id} className={props.hideLabel ? 'visually-hidden' : styles.label}>
        {props.label}
      </label>
      {props.children({
        id,
        className: styles.control,
        'aria-invalid': Boolean(props.error),
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={props.error ? styles.error : styles.hint} aria-live="polite">
          {note}
        </p>
      )}
    </div>
  );
}

type Valued<Tag extends 'input' | 'textarea' | 'select', T = string> = Labelled &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & { value: T; onChange: (value: T) => void };

export function TextField({ label, hideLabel, hint, error, className, onChange, ...rest }: Valued<'input'>) {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => <input {...control} {...rest} onChange={(event) => onChange(event.target.value)} />}
    </Field>
  );
}

/** The browser's own file input speaks the browser's language, so a button stands in for it. */
export function FileField({
  accept,
  onChange,
  ...labelled
}: Labelled & { accept?: string; onChange: (file: File) => void }) {
  const { t } = useTranslation('ui');
  const [name, setName] = useState<string>();
  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setName(file.name);
    onChange(file);
    input.value = ''; // so that the same file can be chosen again
  }
  return (
    <Field {...labelled}>
      {({ className, ...control }) => (
        <span className={clsx(className, styles.file)}>
          <Icon name="upload" />
          <bdi aria-hidden>{name ?? t('chooseFile')}</bdi>
          <input {...control} type="file" accept={accept} onChange={(event) => choose(event.target)} />
        </span>
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  className,
  onChange,
  ...rest
}: Valued<'textarea'>) {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => (
        <textarea rows={4} {...control} {...rest} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

export interface Option<T extends string> {
  value: T;
  label: ReactNode;
  disabled?: boolean;
}

export function Select<T extends string>(props: Valued<'select', T> & { options: readonly Option<T>[] }) {
  const { label, hideLabel, hint, error, className, onChange, options, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => (
        <select {...control} {...rest} onChange={(event) => onChange(event.target.value as T)}>
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface SegmentedProps<T extends string> extends Omit<Labelled, 'error'> {
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** One choice of a few, all in view. These are radio buttons, so the arrow keys move between them. */
export function Segmented<T extends string>(props: SegmentedProps<T>) {
  const name = useId();
  return (
    <fieldset className={clsx(styles.group, props.className)}>
      <legend className={props.hideLabel ? 'visually-hidden' : styles.label}>{props.label}</legend>
      <div className={styles.segments}>
        {props.options.map(({ value, label, disabled }) => (
          <label key={value} className={styles.segment}>
            <input
              type="radio"
              {...{ name, value, disabled }}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <p className={styles.hint}>{props.hint}</p>}
    </fieldset>
  );
}

interface SwitchProps extends Pick<Labelled, 'label' | 'hint'> {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, onChange, ...state }: SwitchProps) {
  const id = useId();
  return (
    <label className={styles.switch}>
      <span>
        <span id={id}>{label}</span>
        {hint && (
          <span id={`${id}-note`} className={styles.hint}>
            {hint}
          </span>
        )}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-labelledby={id}
        aria-describedby={hint ? `${id}-note` : undefined}
        {...state}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

/** A column of fields that submits without loading a page. */
export function Form({
  onSubmit,
  className,
  ...rest
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: () => void }) {
  return (
    <form
      className={clsx(styles.form, className)}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...rest}
    />
  );
}
