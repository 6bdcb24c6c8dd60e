//! Texts that are understood.

use super::{assert_round_trip, check};
use crate::{Note, NoteKind, Species, parse};

fn equations(table: &str) {
    check(table, |text| {
        assert_round_trip(text);
        parse(text).map_or_else(|error| error.to_string(), |read| read.equation().to_string())
    });
}

fn species(table: &str) {
    check(table, |text| {
        assert_round_trip(&format!("{text} -> {text}"));
        text.parse::<Species>().map_or_else(|error| error.to_string(), |read| read.to_string())
    });
}

/// Each line of these must be read as `expected`. Gives the notes on each.
fn all_read_as(expected: &str, texts: &str) -> Vec<Vec<Note>> {
    let notes = |text: &str| {
        equations(&format!("{text} ⊢ {expected}"));
        parse(text).unwrap().notes()
    };
    texts.lines().map(str::trim).map(notes).collect()
}

#[test]
fn any_arrow_parts_the_sides() {
    let forward = r"-> --> ---> = == => ==> > → ⟶ ➔ —> —→ à ＝ yields &rarr; -&gt; &#8594; \to";
    let both = r"<-> <=> <--> <=>> <<=> ⇌ ⇄ ↔ ←→ \rightleftharpoons";
    for (arrows, expected) in [(forward, "O2 -> O3"), (both, "O2 <=> O3"), ("<- ← <--", "O3 -> O2")]
    {
        for arrow in arrows.split(' ') {
            equations(&format!("O2 {arrow} O3 ⊢ {expected}"));
        }
    }
    all_read_as(
        "O2 -> O3",
        "O2 - > O3
        O2 = > O3
        O2 \u{f0e0} O3
        O2 &#x2192; O3
        O2 reacts to form O3
        O2 -> O3?",
    );
}

#[test]
fn a_list_needs_no_note_for_its_numbers() {
    let texts = "12. O2 -> O3
        b) O2 -> O3
        (iv) O2 -> O3
        • O2 -> O3
        C. O2 -> O3
        Q1. O2 -> O3
        1.O2 -> O3
        1)O2 -> O3
        (b)O2 -> O3
        2a: O2 -> O3
        7,O2 -> O3
        > O2 -> O3";
    assert_eq!(all_read_as("O2 -> O3", texts).concat(), []);
}

#[test]
fn conditions_titles_and_remarks_are_ignored_with_a_note() {
    let texts = r#"O2 ->[UV] O3
        O2 ->[T=300K][Pt] O3
        O2->[hv]O3
        \ce{O2 ->[Pt]O3}
        O2 --spark--> O3
        O2 -Δ→ O3
        O2 -- UV light --> O3
        O2 →Δ O3
        O2 -> (heat) O3
        O2 \xrightarrow[b]{\text{UV}} O3
        O2 \overset{h\nu}{\longrightarrow} O3
        O2 + hν -> O3
        O2 + hv -> O3
        O2 + Heat -> O3
        O2 -> O3 + 143 kJ
        O2 -> O3 + 143 kJ?
        O2 -> O3 - 143 kJ/mol
        O2 -> O3   ΔH = +143 kJ
        O2 -> O3, ΔH° = 143
        O2 -> O3 (ΔH > 0)
        O2 -> O3 Kp = 2e-57
        O2 -> O3; E° = -0.5 V
        O2 = O3; log_k -28
        O2 -> O3 # a -> b
        O2 -> O3#ozone
        O2 -> O3 % ozone
        O2 -> O3 // ozone
        O2 -> O3 (2.1)
        - 1. Step 2 (slow, cold): O2 -> O3
        Balance O2 -> O3
        ozone,"O2 -> O3"
        O2 -> O3,ozone
        ,臭氧,O2 -> O3
        O2 =MnO2= O3
        O2==点燃==O3
        O2 Δ→ O3
        O2 →t° O3
        O2 (heat) -> O3
        O2 -> O3 (Pt gauze, 450 °C)
        O2 -> O3 + Q
        O2 + light energy -> O3
        O2 -> O3 + 143 kJ mol⁻¹
        O2 -> O3 +2.07 V
        O2 -> O3 -2.07
        O2 -> O3[12]
        O2 -> O3 ----(ii)
        O2 -> O3 (Eq. 3)
        O2 -> O3 (R1)
        O2 -> O3 at 300 K
        O2(干) -> O3
        O2 (oxygen) -> O3
        O2(21%) -> O3
        O2(aq, 1 mol/L) -> O3
        hot conc. O2 -> O3
        1 mol of O2 -> 1 x O3
        O2 + M -> O3 + M
        O2(+M)=O3(+M)
        O2 (+ N2) -> O3 (+ N2)"#;
    for (notes, text) in all_read_as("O2 -> O3", texts).iter().zip(texts.lines()) {
        assert_eq!(notes.first().map(Note::kind), Some(NoteKind::Ignored), "{text}");
    }
}

#[test]
fn a_row_of_a_table_gives_its_one_equation() {
    equations(
        "7\tO2 -> O3\t0.34             ⊢ O2 -> O3
        | ozone | **O2 -> O3** | 3 2 | ⊢ O2 -> O3
        O2 -> O3\t+2.07                ⊢ O2 -> O3
        O2\t->\tO3                     ⊢ O2 -> O3
        O +\tO2 -> O3                  ⊢ O + O2 -> O3
        O3 -> O2\t+ O                  ⊢ O3 -> O2 + O
        O3 -> O2 +\tO                  ⊢ O3 -> O2 + O",
    );
}

#[test]
fn what_only_looks_like_a_label_or_remark_is_kept() {
    equations(
        "H. + Cl2 -> HCl + Cl.        ⊢ H + Cl2 -> HCl + Cl
        (2)H2 + O2 -> H2O             ⊢ 2 H2 + O2 -> H2O
        VO -> O2 +0.5 V               ⊢ VO -> O2 + 0.5 V
        VO -> O2 + 0.25 V             ⊢ VO -> O2 + 0.25 V
        Ni O2 -> Ni                   ⊢ a + is missing before this; within one formula, take out the space or write a hydrate with *
        NiO -> NiO 0.97               ⊢ NiO -> NiO0.97
        CO -> C(s, graphite) + O2 (g) ⊢ CO -> C(s, graphite) + O2(g)
        cis-N2F2(g, cold) -> N2       ⊢ cis-N2F2(g, cold) -> N2
        gamma-Al2O3:H2O -> Al         ⊢ gamma-Al2O3*H2O -> Al",
    );
}

#[test]
fn signs_are_told_from_charges() {
    equations(
        "K++Br-->KBr           ⊢ K^+ + Br^- -> KBr
        Mg+Cl2-->MgCl2         ⊢ Mg + Cl2 -> MgCl2
        Ag++Zn-->Ag+Zn2+       ⊢ Ag^+ + Zn -> Ag + Zn^2+
        Sr2++CO32-->SrCO3      ⊢ Sr^2+ + CO3^2- -> SrCO3
        Sr^2++CO3^2-->SrCO3    ⊢ Sr^2+ + CO3^2- -> SrCO3
        Sr2++CO₃2-->SrCO₃      ⊢ Sr^2+ + CO3^2- -> SrCO3
        H++MnO4-->Mn2+         ⊢ H^+ + MnO4^- -> Mn^2+
        H++MnO2-->Mn2+         ⊢ H^+ + MnO2 -> Mn^2+
        H++Na-->Na+            ⊢ H^+ + Na -> Na^+
        H++F2-->HF             ⊢ H^+ + F2 -> HF
        H^++F^-->HF            ⊢ H^+ + F^- -> HF
        H++F-=HF               ⊢ H^+ + F^- -> HF
        H++F -=HF                      ⊢ H^+ + F^- -> HF
        H++F-→HF               ⊢ H^+ + F^- -> HF
        N2+3H2=2NH3            ⊢ N2 + 3 H2 -> 2 NH3
        N2+3 H2=2 NH3          ⊢ N2 + 3 H2 -> 2 NH3
        Cr+3+3OH-=Cr(OH)3      ⊢ Cr^3+ + 3 OH^- -> Cr(OH)3
        Cr++++3e=Cr            ⊢ Cr^3+ + 3 e^- -> Cr
        Cr+3(aq)+(NH4)2S=Cr2S3 ⊢ Cr^3+(aq) + (NH4)2S -> Cr2S3
        Mg -> Mg+2 + 2 e-      ⊢ Mg -> Mg^2+ + 2 e^-
        Ga+3 + F- = GaF2+      ⊢ Ga^3+ + F^- -> GaF2^+
        Ga+3 + Hg2+ = O22-     ⊢ Ga^3+ + Hg2^+ -> O22^-
        H2 ->[Ag(CN)2]- + H    ⊢ H2 -> [Ag(CN)2]^- + H
        H2->[Ni(CO)4]          ⊢ H2 -> [Ni(CO)4]
        K = K+ + e-            ⊢ K -> K^+ + e^-",
    );
}

#[test]
fn a_subtracted_species_changes_sides() {
    equations(
        "Ga+3 - H+ + H2O = GaOH+2 ⊢ Ga^3+ + H2O -> H^+ + GaOH^2+
        Br2 = -2 e- + 2 Br-       ⊢ Br2 + 2 e^- -> 2 Br^-
        Mg-2e-=Mg2+               ⊢ Mg -> 2 e^- + Mg^2+
        Mg -2ē → Mg²⁺             ⊢ Mg -> 2 e^- + Mg^2+
        H2CO3 - H2O = CO2         ⊢ H2CO3 -> H2O + CO2
        NaF(s) - Na = F           ⊢ NaF(s) -> Na + F",
    );
}

#[test]
fn coefficients_are_read_exactly() {
    equations(
        r"1.500O2 -> 1 O3              ⊢ 1.5 O2 -> O3
        .5 O2 + (1/3) O3 -> 2*O        ⊢ 0.5 O2 + 1/3 O3 -> 2 O
        3½ O2 -> 2 1/3 O3              ⊢ 3.5 O2 -> 7/3 O3
        ³⁄₂O₂ → O₃                     ⊢ 1.5 O2 -> O3
        \frac{3}{2}O_2 \to 1\tfrac12 O ⊢ 1.5 O2 -> 1.5 O
        ( )O2 + [_] H2 -> ...H2O + … O ⊢ O2 + H2 -> H2O + O
        aO2 + b H2 -> cH2O             ⊢ O2 + H2 -> H2O
        xm CH4 + x2 O2 -> yCO2         ⊢ CH4 + O2 -> CO2
        __ O2 + ? H2 -> ___H2O.        ⊢ O2 + H2 -> H2O",
    );
}

#[test]
fn pasted_markup_reads_like_plain_text() {
    let texts = r#"Ba<sup>2+</sup> + <i>SO</i><SUB>4</SUB><sup>2&minus;</sup>&nbsp;&rarr; BaSO<sub>4</sub><br/>
        Ba 2+ + SO 4 2− → BaSO 4
        Ba 2 + + SO 4 2 - → BaSO 4
        Ba^(2+)+〖SO〗_4^(2-)→BaSO_4
        Ｂａ２＋ ＋ ＳＯ４２－ → ＢａＳＯ４
        𝐵𝑎²⁺ + 𝑆𝑂𝟒²⁻ → 𝐁𝐚𝐒𝐎₄
        "Ba++ + SO4-- = BaSO4",,
        Ba^2+^ + SO~4~^2-^ -> BaSO~4~
        \[ \mathrm{Ba}^{2+}+\mathrm{SO}_{4}{ }^{2-} \longrightarrow \mathrm{BaSO}_{4} \]
        {\displaystyle {\ce {Ba^2+ + SO4^2- -> BaSO4 v}}}
        \begin{equation} Ba^{2 +} + {SO}^{2-}_4 &\to \text{BaSO}4 \label{x} \\ \end{equation}
        Ba\textsuperscript{2+} + SO\textsubscript{4}$^{2-}$ $\rightarrow$ BaSO$_4$
        \ce{Ba{2+}} + \ce{SO4{2-}} \to \ce{BaSO4}\downarrow"#;
    for text in texts.lines() {
        equations(&format!("{text} ⊢ Ba^2+ + SO4^2- -> BaSO4"));
    }
    equations(
        r"Al 2 (SO 4 ) 3 → 2 H 2 O     ⊢ Al2(SO4)3 -> 2 H2O
        K + + Br - → KBr               ⊢ K^+ + Br^- -> KBr
        SO4 -2 + H + = HSO4 -1         ⊢ SO4^2- + H^+ -> HSO4^-
        CH3C(=O)O-K+ = K+ aq + CO2 g   ⊢ CH3C(O)OK -> K^+(aq) + CO2(g)
        K + (aq) → K                   ⊢ K^+(aq) -> K
        C_6 H_12 O_6 → C               ⊢ C6H12O6 -> C
        \ce{Ti{N(CH3)2}4 -> \{CH2\}_2} ⊢ Ti{N(CH3)2}4 -> {CH2}2
        CH3CH=CH2 + HC#N = CH3-C≡N     ⊢ CH3CHCH2 + HCN -> CH3CN",
    );
}

#[test]
fn charges_are_read_in_every_spelling() {
    species(
        "Cr^3+   ⊢ Cr^3+
        Cr^+3    ⊢ Cr^3+
        Cr+3     ⊢ Cr^3+
        Cr+++    ⊢ Cr^3+
        Cr^+++   ⊢ Cr^3+
        Cr{3+}   ⊢ Cr^3+
        Cr(+3)   ⊢ Cr^3+
        Cr[3+]   ⊢ Cr^3+
        Cr 3+    ⊢ Cr^3+
        Cr +3    ⊢ Cr^3+
        Cr³⁺     ⊢ Cr^3+
        Cr⁺³     ⊢ Cr^3+
        Cr^{+++} ⊢ Cr^3+",
    );
    assert_eq!("Cr+++".parse::<Species>().unwrap().charge(), 3);
    species(
        "Cu^0   ⊢ Cu
        Cu⁰     ⊢ Cu
        O2^{.-} ⊢ O2^-
        O2•-    ⊢ O2^-
        •OH     ⊢ OH
        Cl·     ⊢ Cl
        e       ⊢ e^-",
    );
}

#[test]
fn a_digit_before_a_bare_sign_follows_the_rule() {
    species(
        "Cr3+         ⊢ Cr^3+
        S2-           ⊢ S^2-
        [PtCl6]2-     ⊢ [PtCl6]^2-
        [P2W17O61]10- ⊢ [P2W17O61]^10-
        PH4+          ⊢ PH4^+
        ClO2-         ⊢ ClO2^-
        B(OH)4-       ⊢ B(OH)4^-
        CO32-         ⊢ CO3^2-
        Hg22+         ⊢ Hg2^2+
        P3O105-       ⊢ P3O10^5-
        C6H13+        ⊢ C6H13^+
        C60-          ⊢ C60^-
        O₂-           ⊢ O2^-
        I_3-          ⊢ I3^-
        CO₃2-         ⊢ CO3^2-
        CO_32-        ⊢ CO3^2-
        Cr(aq)3+      ⊢ Cr^3+(aq)
        O2(aq)-       ⊢ O2^-(aq)
        H2+           ⊢ H2^+
        I3-           ⊢ I3^-
        Cl1-          ⊢ Cl^-
        O3-           ⊢ O3^-
        I5+           ⊢ I^5+
        H1+           ⊢ H^+
        CH3-NH3+      ⊢ CH3NH3^+",
    );
}

#[test]
fn better_chemistry_overrules_the_spelling() {
    species(
        "TiO2+  ⊢ TiO^2+
        FeSCN2+ ⊢ FeSCN^2+
        Y2O3:Eu3+ ⊢ Y2O3*Eu^3+
        CrOH2+  ⊢ CrOH^2+
        (CO3)2- ⊢ (CO3)^2-
        NH 4+   ⊢ NH4^+
        O2+     ⊢ O2^+",
    );
}

#[test]
fn a_salt_may_keep_the_charges_of_its_ions() {
    species(
        "Na^+Cl^-     ⊢ NaCl
        Mg²⁺O²⁻(s)    ⊢ MgO(s)
        Ca^2+(OH^-)2  ⊢ Ca(OH)2
        (NH4+)2SO42-  ⊢ (NH4)2SO4
        CH3COO-NH4+   ⊢ CH3COONH4
        H3N^+CH2COO^- ⊢ H3NCH2COO",
    );
    let table = "K+Br- ⊢ KBr
        NH4+NO3-       ⊢ NH4NO3
        Ca2+CO32-      ⊢ CaCO3
        Ba++(Cl-)2     ⊢ Ba(Cl)2
        KF+H2O         ⊢ refused";
    check(table, |text| text.parse::<Species>().map_or("refused".into(), |read| read.to_string()));
}

#[test]
fn mhchem_and_colours_are_read() {
    equations(
        r"\ce{Fe^{II}Fe^{III}2O4 -> Fe}                    ⊢ FeFe2O4 -> Fe
        \ce{[Hg^{II}I4]^2- -> HgI2 (v) + I2 (^)}           ⊢ [HgI4]^2- -> HgI2 + I2
        H2O (v) -> H2O                                     ⊢ H2O(v) -> H2O
        \ce{N\bond{3}N -> H2N\bond{-}NH2}                  ⊢ NN -> H2NNH2
        \ce{^{14}_{6}C + O2 -> ^{14}CO2}                   ⊢ [14C] + O2 -> [14C]O2
        \ce{$cis${-}[PtCl2(NH3)2] -> Pt}                   ⊢ cis-[PtCl2(NH3)2] -> Pt
        \ce{[Pt(\eta^2-C2H4)Cl3]- -> Pt}                   ⊢ [Pt(C2H4)Cl3]^- -> Pt
        \ce{NO^{(2.)-} -> OCO^{.-}}                        ⊢ NO^- -> OCO^-
        \ce{NaOH(aq,$\infty$) -> Na}                       ⊢ NaOH(aq,inf) -> Na
        \blueD{2}H_2 + \color{red}{1}O_2 \to H_2O          ⊢ 2 H2 + O2 -> H2O
        {\color{red}3}O_2 \to \textcolor[rgb]{1,0,0}{2}O_3 ⊢ 3 O2 -> 2 O3",
    );
}

#[test]
fn radicals_and_mixtures_are_read() {
    equations(
        "2 .CH3 + ·OH + ĊH3 -> CH3. + HO2• ⊢ 2 CH3 + OH + CH3 -> CH3 + HO2
        ^.OH + CH3^. -> O^{.}              ⊢ OH + CH3 -> O
        CH4 + 2(O2 + 3.76N2) -> CO2        ⊢ CH4 + 2 O2 + 7.52 N2 -> CO2
        CH4+(O2+3.76N2)=CO2                ⊢ CH4 + O2 + 3.76 N2 -> CO2
        H2 + 0.5*[O2 + 4 N2] + Ar -> H2O   ⊢ H2 + 0.5 O2 + 2 N2 + Ar -> H2O",
    );
    let reading = parse("CH4 + (O2 + 4 N2) -> CO2").unwrap();
    let typed = reading.typed_coefficients().map(|number| number.is_some());
    assert!(typed.eq([false, true, true, false]));
}

#[test]
fn names_stand_wherever_formulas_do() {
    equations(
        "Iron + 3 oxygen -> iron(III) oxide(s)           ⊢ Fe + 3 O2 -> Fe2O3(s)
        zinc + dilute nitric acid = Zn(NO3)2 + water     ⊢ Zn + HNO3 -> Zn(NO3)2 + H2O
        tin and chlorine react to form tin (IV) chloride ⊢ Sn + Cl2 -> SnCl4
        solid sodium + water vapor -> hydrogen gas       ⊢ Na(s) + H2O(g) -> H2(g)
        n-butane+oxygen-->carbon dioxide+water           ⊢ n-C4H10 + O2 -> CO2 + H2O
        a) Step 1: silver ion + chloride -> AgCl         ⊢ Ag^+ + Cl^- -> AgCl
        NO2 + water -> nitric acid                       ⊢ NO2 + H2O -> HNO3",
    );
}

#[test]
fn the_text_may_name_the_medium() {
    let table = "S -> S2 (acid)         ⊢ Some(Acidic)
        S -> S2 basic                   ⊢ Some(Basic)
        S -> S2 acid medium             ⊢ Some(Acidic)
        S -> S2, in an acidic solution  ⊢ Some(Acidic)
        S -> S2 [alkaline]              ⊢ Some(Basic)
        S -> S2 under basic conditions. ⊢ Some(Basic)
        S ->[H+] S2                     ⊢ Some(Acidic)
        S --base--> S2                  ⊢ Some(Basic)
        2. Balance in acid: S -> S2     ⊢ Some(Acidic)
        (basic) S -> S2                 ⊢ Some(Basic)
        S -> H2S (a weak acid)          ⊢ None
        S -> H2SO4 (sulfuric acid)      ⊢ None";
    check(table, |text| format!("{:?}", parse(text).unwrap().medium));
}

#[test]
fn only_readings_that_a_chemist_might_mean_are_alternatives() {
    let table = "N3- ⊢ N3^-
        TiO2+        ⊢ TiO2^+
        CrOH2+       ⊢ CrOH2^+
        (CO3)2-      ⊢ (CO3)2^-
        NO 3-        ⊢ NO^3-
        C12H25-      ⊢ C12H25^-
        C6H13+       ⊢ none
        [CN]2-       ⊢ none
        Cr10+        ⊢ Cr^10+
        S42-         ⊢ none
        Cr3+         ⊢ none
        ClO3-        ⊢ none
        PH4+         ⊢ none
        B(OH)4-      ⊢ none
        CO32-        ⊢ none
        Cr 3+        ⊢ none";
    check(table, |text| {
        let reading = parse(&format!("H -> {text}")).unwrap();
        reading.alternatives().next().map_or("none".into(), |(_, species)| species.to_string())
    });
}

#[test]
fn a_full_stop_is_a_dot_only_between_compounds() {
    species(
        "BaCl2.2H2O           ⊢ BaCl2*2H2O
        MgSO4..7H2O           ⊢ MgSO4*7H2O
        CuSO4.5 H2O           ⊢ CuSO4*5H2O
        K2CO3.1.5H2O          ⊢ K2CO3*1.5H2O
        K2O.Al2O3.6SiO2       ⊢ K2O*Al2O3*6SiO2
        BaO.6Fe2O3            ⊢ BaO*6Fe2O3
        CaCl_{2.8}NH3         ⊢ CaCl_{2.8}NH3
        C5H7.5NO2             ⊢ C5H7.5NO2
        Fe(OH)2.7Cl0.3        ⊢ Fe(OH)2.7Cl0.3
        LiOH.H2O              ⊢ LiOH*H2O
        NaBr.2H2O(s)          ⊢ NaBr*2H2O(s)
        BaCl₂.2H₂O            ⊢ BaCl2*2H2O
        BaCl_2.2H_2O          ⊢ BaCl2*2H2O
        BaCl2 . 2 H2O         ⊢ BaCl2*2H2O
        K2CO3.1/2H2O          ⊢ K2CO3*1/2H2O
        K2CO3.0.5H2O          ⊢ K2CO3*0.5H2O
        K2CO3·½H2O            ⊢ K2CO3*1/2H2O
        K2SO4.Cr2(SO4)3.24H2O ⊢ K2SO4*Cr2(SO4)3*24H2O
        FeO1.5.2H2O           ⊢ FeO1.5*2H2O
        Ni0.97O               ⊢ Ni0.97O
        Na.7CoO2              ⊢ Na0.7CoO2
        Si3.5H2O9             ⊢ Si3.5H2O9
        Si3.5H2OF             ⊢ Si3.5H2OF
        K0.5H2O               ⊢ K0.5H2O
        Si₃.₅H₂O              ⊢ Si_{3.5}H2O
        CaO:Si3.5H2O          ⊢ CaO*Si3.5H2O
        BaCl2 x 2 H2O         ⊢ BaCl2*2H2O
        Si3.5H2O*CaO          ⊢ Si3.5H2O*CaO
        LiNi1/3Co2/3O2        ⊢ LiNi1/3Co2/3O2",
    );
}

#[test]
fn states_isotopes_and_prefixes_are_kept() {
    species(
        r"KBr (AQ)       ⊢ KBr(aq)
        C(s, graphite)   ⊢ C(s, graphite)
        KBr ( a q )      ⊢ KBr(aq)
        KBr(aq.)         ⊢ KBr(aq)
        Br₂₍ₗ₎           ⊢ Br2(l)
        K⁺₍ₐq₎           ⊢ K^+(aq)
        Br_{2(l)}        ⊢ Br2(l)
        KBr_{\text{(s)}} ⊢ KBr(s)
        KBr_{aq}         ⊢ KBr(aq)
        Pd(I)2           ⊢ Pd(I)2
        CH3C(S)NH2       ⊢ CH3C(S)NH2
        H₂¹⁸O            ⊢ H2[18O]
        ^14CO2           ⊢ [14C]O2
        [2H]2O           ⊢ D2O
        γ-Al2O3          ⊢ gamma-Al2O3
        cis-N2F2         ⊢ cis-N2F2",
    );
}

#[test]
fn doubtful_readings_are_noted() {
    let table = "H -> Cr3+ + Cr3+       ⊢ none
        MnO4- + NO3- + SO42- -> NH4+    ⊢ none
        Ag(NH3)2+ -> [Cu(NH3)4]2+ + I3- ⊢ none
        H -> VO2+ + VO2+                ⊢ `VO2+` is read as VO2^+, not VO^2+
        H -> O2−                        ⊢ `O2−` is read as O^2-, not O2^-
        H -> BaCl2.2H2O                 ⊢ `BaCl2.2H2O` is read as BaCl2*2H2O
        H -> H 2 O                      ⊢ `H 2 O` is read as H2O
        H -> O=O                        ⊢ `O=O` is read as OO
        H <- H2                         ⊢ the arrow points left, so the sides are swapped
        H - e -> H+                     ⊢ `e` is subtracted, so it stands on the other side
        K+ Br- -> KBr                   ⊢ the + after K is read as a plus, not as a charge
        Cr+3 -> Sn2+                    ⊢ `Sn2+` is read as Sn2^+, as another charge has its sign first; write Sn^2+ if that is meant
        Cr+3 -> NH4+                    ⊢ none
        H -> KF4.5(H2O)                 ⊢ the full stop of `4.5` is read as a decimal point; write * for a dot
        ClO-->Cl2                       ⊢ `ClO` is read as ClO, not ClO^-
        O2-->O3                         ⊢ none
        H -> CaCl2.8NH3                 ⊢ `CaCl2.8NH3` is read as CaCl2*8NH3
        H -> 3CaO·SiO2                  ⊢ 3 multiplies all of CaO*SiO2; for CaO alone, write (CaO)3*SiO2
        K+ Br -> 2 KF*1.5H2O + Ac2O3    ⊢ none
        Cr^3+ + e- -> Cr²⁺ + Cr+2 + F-  ⊢ none";
    check(table, |text| {
        let notes = parse(text).unwrap().notes();
        notes.iter().map(ToString::to_string).reduce(|a, b| a + " / " + &b).unwrap_or("none".into())
    });
}
