export type Props = Record<string, unknown>;

/** An attribute that cannot be read, or is missing. */
export interface Fault {
  name: string;
  /** Left out when the attribute is missing. */
  expected?: string;
}

/** What a tag shows, once its code has loaded. */
export interface View {
  draw(props: Props, fault?: Fault): void;
  clear(): void;
}

export type CreateView = (root: ShadowRoot) => View;
