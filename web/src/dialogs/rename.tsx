import { useState } from "preact/hooks";
import { Field, TextInput } from "../parts/controls";
import { closeDialog, Dialog, Form, useAttempt } from "./dialog";

interface Props {
  /** Such as "file". */
  thing: string;
  oldName: string;
  rename: (name: string) => Promise<unknown>;
}

export function RenameDialog({ thing, oldName, rename }: Props) {
  const [name, setName] = useState(oldName);
  return (
    <Dialog title="Rename">
      <Form label="Rename" submit={() => rename(name).then(closeDialog)} {...useAttempt()}>
        <Field label={`Name of the ${thing}`}>
          <TextInput
            autofocus
            value={name}
            set={setName}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Field>
      </Form>
    </Dialog>
  );
}
