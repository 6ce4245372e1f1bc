function table(pairs: string): ReadonlyMap<string, string> {
  const entries = pairs.trim().split(/\s+/);
  return new Map(entries.map((pair) => [pair.slice(0, pair.indexOf(":")), pair.slice(pair.indexOf(":") + 1)]));
}

/** Relations and binary operators, which are set off by spaces. Some are no real TeX, but models write them. */
export const OPERATORS = table(`
  times:× cdot:· div:÷ pm:± mp:∓ ast:* approx:≈ neq:≠ ne:≠ leq:≤ le:≤ leqslant:≤ geq:≥ ge:≥ geqslant:≥ lt:< gt:>
  equiv:≡ cong:≅ sim:∼ backsim:∽ simeq:≃ propto:∝ parallel:∥ nparallel:∦ perp:⊥ bot:⊥ perpendicular:⊥
  implies:⇒ Rightarrow:⇒ Longrightarrow:⇒ Leftarrow:⇐ impliedby:⇐ iff:⇔ Leftrightarrow:⇔ Longleftrightarrow:⇔
  to:→ rightarrow:→ longrightarrow:→ leftarrow:← leftrightarrow:↔ mapsto:↦ in:∈ notin:∉ subset:⊂ subseteq:⊆
  supset:⊃ supseteq:⊇ cup:∪ cap:∩ setminus:∖ mid:| land:∧ wedge:∧ lor:∨ vee:∨ oplus:⊕ otimes:⊗ ll:≪ gg:≫
  therefore:∴ because:∵ ncong:≇ nsim:≁ doteq:≐`);

/** Symbols that hold on to the name after them: ∠ABC, △ABC. */
export const PREFIXES = table(`
  angle:∠ measuredangle:∠ triangle:△ bigtriangleup:△ vartriangle:△ Delta:Δ odot:⊙ bigodot:⊙ square:□ Box:□
  parallelogram:▱ neg:¬ partial:∂ nabla:∇ surd:√`);

export const SYMBOLS = table(`
  alpha:α beta:β gamma:γ delta:δ epsilon:ε varepsilon:ε zeta:ζ eta:η theta:θ vartheta:θ iota:ι kappa:κ lambda:λ
  mu:μ nu:ν xi:ξ pi:π rho:ρ sigma:σ tau:τ upsilon:υ phi:φ varphi:φ chi:χ psi:ψ omega:ω Gamma:Γ Theta:Θ Lambda:Λ
  Xi:Ξ Pi:Π Sigma:Σ Phi:Φ Psi:Ψ Omega:Ω infty:∞ circ:° degree:° textdegree:° prime:′ ell:ℓ ldots:… dots:… cdots:⋯
  vdots:⋮ sum:∑ prod:∏ int:∫ forall:∀ exists:∃ emptyset:∅ varnothing:∅ frown:⌢ checkmark:✓ blacksquare:∎ bullet:•
  star:⋆ langle:⟨ rangle:⟩ lfloor:⌊ rfloor:⌋ lceil:⌈ rceil:⌉ lvert:| rvert:| vert:| Vert:‖ lVert:‖ rVert:‖ lbrace:{
  rbrace:} lbrack:[ rbrack:] colon:: uparrow:↑ downarrow:↓ |:‖ {:{ }:} %:% $:$ &:& #:# _:_ *:*`);

function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

export const FUNCTION_NAMES = words(
  "sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh ln lg log exp min max lim det gcd deg mod bmod",
);

/** Commands that only style or decorate their argument. */
export const STYLES = words(`
  text textrm textbf textit textsf texttt textnormal emph mbox hbox
  mathrm mathbf mathit mathsf mathtt mathcal mathscr mathfrak boldsymbol bm operatorname boxed fbox underline
  underbrace overbrace cancel mathop mathrel mathbin ensuremath overleftrightarrow tilde widetilde`);

export const DROPPED = words(`
  left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr displaystyle textstyle scriptstyle limits
  nolimits nonumber notag hline rm bf it small large Large !`);

export const DROPPED_WITH_ARGUMENT = words("label color textcolor phantom hphantom vphantom hspace vspace");

export const SUPERSCRIPTS = table("0:⁰ 1:¹ 2:² 3:³ 4:⁴ 5:⁵ 6:⁶ 7:⁷ 8:⁸ 9:⁹ +:⁺ -:⁻ n:ⁿ");

/** Subscript letters are left out: many phones have no glyphs for them. */
export const SUBSCRIPTS = table("0:₀ 1:₁ 2:₂ 3:₃ 4:₄ 5:₅ 6:₆ 7:₇ 8:₈ 9:₉");

export const NUMBER_SETS = table("R:ℝ Z:ℤ N:ℕ Q:ℚ C:ℂ");
