# Model-written.
- id: trials-breast-adverse-events
  messages:
    - user: |-
        State some facts that follow from this section of the report.

        Serious adverse events, velotinib in metastatic breast cancer. Events were collected from the first dose until 30 days after the last.
        Adverse Events 1 (velotinib plus capecitabine):
        Total: 21/84 (25.00%)
        Febrile neutropenia 6/84 (7.14%)
        Diarrhoea 8/84 (9.52%)
        Anaemia 2/84 (2.38%)
        Pulmonary embolism 1/84 (1.19%)
        Cardiac failure 0/84 (0.00%)
        Pneumonia 4/84 (4.76%)
        Adverse Events 2 (capecitabine alone):
        Total: 12/80 (15.00%)
        Febrile neutropenia 2/80 (2.50%)
        Diarrhoea 3/80 (3.75%)
        Anaemia 5/80 (6.25%)
        Pulmonary embolism 0/80 (0.00%)
        Cardiac failure 0/80 (0.00%)
        Pneumonia 2/80 (2.50%)
        No event was fatal. Participants who stopped treatment early remained in the safety population.
  replies:
    - |-
      [[figure:A quarter|A third]] of cohort 1 had a serious adverse event, compared with 15% of cohort 2. There were [[figure:three times|twice]] as many cases of febrile neutropenia with the combination as with capecitabine alone. Anaemia was [[contradiction:less|more]] common in cohort 1 than in cohort 2. [[contradiction:Neither cohort|Only the combination cohort]] recorded a case of cardiac failure. Across both groups, [[figure:6|9]] of the 164 patients developed serious pneumonia. The most frequent serious event in the first cohort was [[contradiction:a digestive problem|a lung infection]].
- id: trials-diabetes-eligibility
  messages:
    - system: |-
        You help research nurses read protocols.

        GLIMMER-2 eligibility
        Inclusion criteria:
        - Age 30 to 75 years
        - Type 2 diabetes diagnosed at least 12 months before screening
        - HbA1c 7.5% to 10.5%
        - Stable dose of metformin for 90 days or more
        - BMI of 25 or above
        - Able to self-inject, or has a carer who can
        Exclusion criteria:
        - Type 1 diabetes
        - Any previous pancreatitis
        - eGFR below 45 mL/min
        - Insulin in the past six months, other than a course of under 7 days in hospital
        - Myocardial infarction or stroke within 180 days
        - Pregnancy or breastfeeding
        - Cancer within five years, except basal cell carcinoma of the skin
        Controlled hypertension and statin use are permitted.
    - user: |-
        Give me six quick points on who can and can't join.
  replies:
    - |-
      - A 78-year-old [[contradiction:is too old to enrol|is within the age range]].
      - Candidates need to have had their diagnosis for at least [[figure:one year|three years]].
      - Someone who had pancreatitis twenty years ago [[contradiction:is still excluded|can take part, as it was so long ago]].
      - Patients must have been on an unchanged dose of [[figure:metformin|insulin]] for about three months.
      - Kidney function rules a person out if the eGFR is under [[figure:45|60]].
      - A basal cell skin cancer removed last year [[contradiction:is no barrier to|prevents]] entry.
- id: trials-migraine-results
  messages:
    - user: |-
        Outcome Measurement: mean change from baseline in monthly migraine days
        Time frame: weeks 9 to 12
        Results 1:
        Arm/Group Title: Orelimab 140 mg
        Description: one subcutaneous injection every four weeks, given in clinic
        Participants analysed: 200
        Mean change: -4.6 days
        Participants with at least 50% reduction: 96
        Withdrew before week 12: 9
        Results 2:
        Arm/Group Title: Placebo
        Description: matching injection on the same schedule
        Participants analysed: 100
        Mean change: -2.1 days
        Participants with at least 50% reduction: 27
        Withdrew before week 12: 9
        Between-group difference in mean change: p < 0.001. The secondary outcome, days of work missed, did not differ significantly (p = 0.31). Participants and assessors were masked to allocation.

        List what can be concluded.
  replies:
    - |-
      1. The orelimab group was [[figure:twice|three times]] the size of the placebo group.
      2. On average, the drug removed [[figure:2.5|3.5]] more migraine days a month than placebo did.
      3. [[contradiction:Slightly fewer than half|A clear majority]] of treated patients saw their migraine days at least halve.
      4. People on placebo [[contradiction:also improved|got worse]] on average.
      5. Nine people left each arm, so the dropout rate was [[contradiction:higher with placebo|the same in both]].
      6. Injections were given under the skin [[figure:every four weeks|every week]].
- id: trials-two-interventions
  messages:
    - system: |-
        Compare the two trials in separate statements.
    - user: |-
        Primary trial (early breast cancer, after surgery)
        INTERVENTION 1: Short-course radiotherapy. 26 Gy to the whole breast in 5 fractions over one week.
        INTERVENTION 2: Standard radiotherapy. 40 Gy to the whole breast in 15 fractions over three weeks.
        No study drug is given. Participants are followed for ten years with annual mammograms.

        Secondary trial (early breast cancer, before surgery)
        INTERVENTION 1: Letrozole 2.5 mg by mouth daily, plus dorvaciclib 125 mg by mouth on days 1 to 21 of each 28-day cycle, for six cycles.
        INTERVENTION 2: Letrozole 2.5 mg by mouth daily, plus placebo on the same schedule, for six cycles.
        Radiotherapy is not allowed during the treatment period. A biopsy is taken at baseline and on day 15.
  replies:
    - |-
      Cohort 1 of the primary trial receives a [[contradiction:lower total dose but more per session|higher total dose but less per session]] than cohort 2.

      The standard radiotherapy arm attends [[figure:ten|five]] more sessions than the short-course arm.

      [[contradiction:Only the secondary trial uses|Both trials use]] a placebo.

      Everyone in the secondary trial takes [[figure:letrozole|dorvaciclib]], whichever arm they are in.

      All of the secondary trial's medicines are [[contradiction:swallowed|infused into a vein]].

      Treatment in the secondary trial lasts [[figure:24|18]] weeks in all, far longer than either radiotherapy course.
- id: trials-knee-analgesia
  messages:
    - user: |-
        Summarise the findings as independent bullet points.

        Adults undergoing a first total knee replacement were randomised to a continuous nerve block (group A, n=60) or a single local infiltration (group B, n=60). Patients taking opioids daily before surgery were excluded. The study ran at two hospitals and was open-label.

        | Outcome | Group A | Group B |
        | Pain at 24 h (0-10, higher is worse) | 3.1 | 4.4 |
        | Morphine in first 48 h | 22 mg | 36 mg |
        | Median hospital stay | 3 days | 3 days |
        | Nausea | 9 | 18 |
        | Falls on the ward | 4 | 1 |
        | Catheter-site infection | 2 | not applicable |
        | Reoperation | 0 | 0 |
  replies:
    - |-
      - **Size:** [[figure:120|160]] patients took part, split evenly between the groups.
      - **Pain:** the nerve block group was [[contradiction:more|less]] comfortable a day after the operation.
      - **Opioids:** group A needed [[figure:14 mg|24 mg]] less morphine over the first two days.
      - **Nausea:** it affected [[figure:30%|18%]] of group B, double the rate in group A.
      - **Falls:** four of the five happened in patients given [[contradiction:the nerve block|local infiltration]].
      - **Stay:** the typical time in hospital was [[contradiction:no different between the groups|shorter with the block]].
- id: trials-asma-infantil
  messages:
    - user: |-
        Escribe seis afirmaciones independientes sobre este ensayo.

        Ensayo BRISA. Criterios de inclusión: niños de 6 a 11 años con asma persistente y al menos una crisis en el último año. Exclusión: fibrosis quística, ingreso previo en cuidados intensivos o corticoides orales en las cuatro semanas anteriores. Se permite la rinitis alérgica.
        Cohorte 1 (n = 50): fluventida inhalada, 100 microgramos dos veces al día.
        Cohorte 2 (n = 50): fluventida inhalada, 200 microgramos dos veces al día.
        Resultados a las 24 semanas: tuvieron alguna crisis 15 niños de la cohorte 1 y 10 de la cohorte 2; la diferencia no fue significativa.
        Efectos adversos, cohorte 1: candidiasis oral 2, ronquera 1, cefalea 6.
        Efectos adversos, cohorte 2: candidiasis oral 8, ronquera 4, cefalea 6.
        No hubo hospitalizaciones ni fallecimientos.
  replies:
    - |-
      1. Un adolescente de 14 años [[contradiction:no podría|podría]] participar en el estudio.
      2. La cohorte 2 recibe en total 400 [[figure:microgramos|miligramos]] diarios, el doble que la cohorte 1.
      3. El [[figure:30 %|15 %]] de los niños con la dosis baja sufrió alguna crisis.
      4. La candidiasis fue [[figure:cuatro|dos]] veces más frecuente con la dosis alta.
      5. El dolor de cabeza afectó [[contradiction:por igual a ambos grupos|sobre todo al segundo grupo]].
      6. [[contradiction:Ningún participante|Un participante de cada cohorte]] tuvo que ingresar en el hospital durante el ensayo.
- id: trials-lung-survival
  messages:
    - system: |-
        Extract evidence statements and store them with add_evidence.
    - user: |-
        In this phase 3 study, 410 patients with previously treated non-small-cell lung cancer were assigned to tarlenzumab (n=205) or docetaxel (n=205). Patients with untreated brain metastases or active autoimmune disease were ineligible. Median overall survival was 13.8 months with tarlenzumab and 9.6 months with docetaxel (hazard ratio 0.72; 95% CI 0.58 to 0.90). Median progression-free survival was 3.4 and 4.0 months respectively, a difference that was not significant. An objective response was seen in 41 and 25 patients; three responses, all with tarlenzumab, were complete. Grade 3 or worse events occurred in 18% and 47%. Pneumonitis was reported in 10 patients and 1 patient, and hair loss in 2 and 70. There were two treatment-related deaths, both in the docetaxel arm.
  replies:
    - call: add_evidence
      arguments:
        statements: |-
          Median survival was [[figure:4.2|6.2]] months longer on tarlenzumab than on chemotherapy.
          The antibody [[contradiction:did not lengthen|also lengthened]] the median time without progression.
          One in [[figure:five|three]] patients given tarlenzumab had an objective response.
          Severe side effects were more than twice as common with [[figure:docetaxel|tarlenzumab]].
          Lung inflammation occurred [[contradiction:mostly|exclusively]] in the experimental arm.
          [[contradiction:Nobody|Two patients]] in the tarlenzumab arm died because of the treatment.
- id: trials-eligibility-pair
  messages:
    - user: |-
        How do the entry rules of these two studies compare?

        PRIMARY TRIAL
        Inclusion: women aged 18 or over; histologically confirmed HER2-positive breast cancer, stage IV; ECOG performance status 0-2; left ventricular ejection fraction at least 50%; at least one measurable lesion; platelets at least 100,000/mm3.
        Exclusion: more than two prior lines of chemotherapy; symptomatic brain metastases (treated, stable metastases are allowed); neuropathy of grade 2 or above; pregnancy.

        SECONDARY TRIAL
        Inclusion: men or women aged 65 or over; HER2-negative breast cancer, stage I to III; ECOG performance status 0-1; surgery completed within the last 12 weeks; able to answer questionnaires in English or Polish.
        Exclusion: any prior chemotherapy; any distant metastasis; diagnosed dementia; current use of warfarin.
  replies:
    - |-
      Male patients are accepted by [[contradiction:the secondary trial only|both trials]]. The minimum age in the secondary trial is [[figure:65|55]], against 18 in the primary one. The two studies require [[contradiction:opposite|the same]] HER2 status. A woman may have had up to [[figure:two|four]] earlier lines of chemotherapy and still enter the primary trial. Brain metastases that are treated and stable [[contradiction:do not disqualify|disqualify]] a patient from the primary trial. For the secondary trial, the operation must have taken place in the past 12 [[figure:weeks|months]].
- id: trials-vaccine-reactions
  messages:
    - system: |-
        You answer questions about registry entries in short factual statements.
    - user: |-
        What does the safety section of the Corvex study show?
    - call: |-
        get_trial_section {"trial": "CORVEX-1", "section": "safety"}
    - tool: |-
        {"design": "Healthy volunteers received two intramuscular doses 21 days apart and kept a symptom diary for seven days after each dose.", "cohort_1": {"ages": "18-55", "n": 150, "injection_site_pain": 105, "fatigue": 60, "fever": 24, "joint_pain": 12, "anaphylaxis": 0, "serious_events": 1}, "cohort_2": {"ages": "56-85", "n": 100, "injection_site_pain": 45, "fatigue": 28, "fever": 5, "joint_pain": 12, "anaphylaxis": 0, "serious_events": 3}, "notes": "The independent safety board judged all serious events unrelated to the vaccine. Reactions were more frequent after the second dose and resolved in a median of two days."}
  replies:
    - |-
      - A sore injection site was the leading complaint in both age groups, reported by [[figure:70%|90%]] of the younger volunteers.
      - Fever was [[contradiction:rarer|more common]] among older participants.
      - Twelve people in each cohort had joint pain, which is [[contradiction:a larger share of the older group|an identical share of each group]].
      - There were [[figure:four|seven]] serious events among the 250 volunteers.
      - The safety board linked [[contradiction:none|most]] of the serious events to the vaccine.
      - The two shots were spaced [[figure:three weeks|one week]] apart.
- id: trials-vorhofflimmern
  messages:
    - system: |-
        Formuliere zu Studienauszügen einzelne, voneinander unabhängige Aussagen.
    - user: |-
        Studie RHYTHMOS: Eingeschlossen wurden Erwachsene ab 60 Jahren mit Vorhofflimmern. Ausgeschlossen waren Personen mit mechanischer Herzklappe, Dialysepflicht oder einer Blutung in den letzten drei Monaten.
        Arm 1 (400 Personen): Belixaban 30 mg einmal täglich, ohne Gerinnungskontrollen.
        Arm 2 (400 Personen): Phenprocoumon, dosiert nach INR (Ziel 2 bis 3).
        Die Nachbeobachtung dauerte 18 Monate.
        Ereignisse in Arm 1: Schlaganfall 8, Hirnblutung 2, Magen-Darm-Blutung 14, Todesfälle 11, Abbruch wegen Nebenwirkungen 20.
        Ereignisse in Arm 2: Schlaganfall 10, Hirnblutung 6, Magen-Darm-Blutung 9, Todesfälle 11, Abbruch wegen Nebenwirkungen 32.
        Für den Endpunkt Schlaganfall wurde Nichtunterlegenheit gezeigt, jedoch keine Überlegenheit. Leberschäden traten in keinem Arm auf.
  replies:
    - |-
      Dialysepatienten [[contradiction:durften nicht|durften ebenfalls]] teilnehmen. Die 800 Teilnehmenden wurden [[figure:anderthalb|zweieinhalb]] Jahre lang beobachtet. Unter Belixaban erlitten [[figure:2|8]] Prozent einen Schlaganfall. Hirnblutungen waren unter [[figure:Phenprocoumon|Belixaban]] dreimal so häufig wie im anderen Arm. Blutungen im Verdauungstrakt kamen mit dem neuen Mittel [[contradiction:öfter|seltener]] vor. Die Sterblichkeit war [[contradiction:in beiden Gruppen gleich|in Arm 1 deutlich niedriger]].
- id: trials-insomnia-flow
  messages:
    - user: |-
        Pull five checkable statements out of this for my journal club.

        Of 312 adults screened, 180 were randomised: 90 to a six-week app-based course of cognitive behavioural therapy and 90 to a sleep hygiene leaflet. Shift workers and people with untreated sleep apnoea were excluded; stable antidepressant use was allowed. Women made up 117 of those randomised. Follow-up at three months was completed by 68 in the app arm and 83 in the leaflet arm. The Insomnia Severity Index (0 to 28, lower is better) fell from 19 to 10 with the app and from 19 to 16 with the leaflet. Total sleep time measured by wrist monitor did not differ between the arms. Daytime sleepiness in the first fortnight was reported by 27 app users and 6 controls. No serious adverse events occurred.
  replies:
    - |-
      1. [[figure:132|180]] of the people screened never made it into the trial.
      2. Roughly two thirds of the participants were [[contradiction:female|male]].
      3. The app arm lost [[contradiction:more|fewer]] people to follow-up than the control arm did.
      4. Insomnia scores improved by [[figure:nine|twelve]] points with the app, versus three with the leaflet.
      5. By the wrist monitors, app users slept [[contradiction:about as long as|markedly longer than]] controls.

      A sixth, if you want one on harms: 30% of app users felt drowsy by day during the first two [[figure:weeks|months]].
- id: trials-dose-escalation
  messages:
    - system: |-
        Draft key points for the investigator and send them with send_message.
    - user: |-
        Please send Dr. Anand the key points.

        Phase 1 study of KV-208 in relapsed lymphoma. All participants had received at least two earlier therapies. The drug was infused over 90 minutes on days 1 and 8 of a 21-day cycle. There was no control group.
        Cohort 1, 40 mg/m2, 12 patients: dose-limiting toxicity 0; thrombocytopenia 3; infusion reaction 4; rash 2; sepsis 0; partial response 3; complete response 0.
        Cohort 2, 80 mg/m2, 16 patients: dose-limiting toxicity 5; thrombocytopenia 8; infusion reaction 4; rash 0; sepsis 1; partial response 5; complete response 2.
        The patient with sepsis recovered and left the study. Because of the toxicity in cohort 2, a planned third cohort at 120 mg/m2 was not opened. The recommended phase 2 dose is 60 mg/m2.
  replies:
    - call: send_message
      arguments:
        to: Dr. Anand
        text: |-
          KV-208 key points:
          - A total of [[figure:28|38]] patients were treated, at two dose levels.
          - [[contradiction:Every dose-limiting toxicity occurred at the higher dose|Dose-limiting toxicities occurred at both doses]].
          - Low platelets affected [[figure:half|three quarters]] of cohort 2 and a quarter of cohort 1.
          - Rash was seen only in the [[contradiction:lower|higher]]-dose group.
          - Counting partial and complete responses together, [[figure:seven|ten]] patients in cohort 2 responded.
          - The dose chosen for phase 2 lies [[contradiction:between|above]] the two that were tested.
