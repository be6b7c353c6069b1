import type { FC } from "hono/jsx";
import { cookbookFor } from "../../drafting/cookbook.ts";
import type { Recipe } from "../../drafting/recipes.ts";
import { Excerpt, Section, Title } from "../parts/blocks.tsx";
import { useFileUrl, useIsLive, type Page, type Visit } from "../visit.ts";

const Shown: FC<Recipe> = ({ title, text }) => (
  <Section title={title}>
    <Excerpt text={text} />
    {useIsLive() && (
      <p class="note">
        <a href={`${useFileUrl("draft")}?recipe=${encodeURIComponent(title)}`}>
          Change it and try it<span class="unseen">: {title}</span>
        </a>
      </p>
    )}
  </Section>
);

export function cookbookPage({ game }: Visit): Page {
  return {
    title: "Cookbook",
    body: (
      <>
        <Title text="Cookbook">
          <p>
            Whole proposals that the bot would enforce in this game, to copy and change. Opening one leaves
            your own draft as it is.
          </p>
        </Title>
        {cookbookFor(game).map((recipe) => (
          <Shown {...recipe} />
        ))}
      </>
    ),
  };
}
