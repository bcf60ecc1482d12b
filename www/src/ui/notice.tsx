import type { ComponentChildren, JSX, Ref } from "preact";

export function Notice({
  variant,
  elementRef,
  children,
}: {
  variant: "error" | "warning" | "success";
  elementRef?: Ref<HTMLParagraphElement>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <p ref={elementRef} class={`notice ${variant}`} role={variant === "error" ? "alert" : "status"}>
      {children}
    </p>
  );
}
