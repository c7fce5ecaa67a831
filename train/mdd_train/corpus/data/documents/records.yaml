# Model-written. Every case is fictional.
- id: study-migraine-side-effects
  messages:
    - user: |-
        Adverse events over 12 weeks, migraine prevention study

        | Event | Velotran (n=120) | Placebo (n=120) |
        |---|---|---|
        | Dizziness | 19 | 6 |
        | Dry mouth | 14 | 5 |
        | Headache | 8 | 21 |
        | Rash | 3 | 0 |
        | Seizure | 0 | 0 |

        One participant on Velotran was admitted to hospital after fainting. There were no admissions in the placebo group and no deaths in either group.

        Summarise the safety results.
  replies:
    - "Dizziness and dry mouth were [[more|less]] common with Velotran than with placebo. Headache affected 8 people on the drug and 21 on placebo. Nobody died, though one person taking [[Velotran|placebo]] ended up in hospital after a faint."
    - "[[None|Some]] of the participants had a seizure during the study."
    - "Rash was seen in [[three|nine]] of the people given the active drug."

- id: study-knee-entry-criteria
  messages:
    - system: "You help a research coordinator screen volunteers."
    - user: |-
        Inclusion: age 45 to 75; knee osteoarthritis confirmed on X-ray; pain for at least six months; able to walk 50 metres, with or without a stick.
        Exclusion: previous replacement of either knee; steroid injection in the last 90 days; rheumatoid arthritis; pregnancy; body mass index above 40.
        Notes: diabetes and treated high blood pressure are permitted. Paracetamol may be continued throughout. Opioids must be stopped two weeks before the first visit. Written consent is taken by the study nurse.

        Who can take part?
  replies:
    - "The study wants adults aged 45 to 75 with arthritis of the knee shown on X-ray. Their pain must have lasted [[half a year|two years]] or longer. Having diabetes [[does not rule|rules]] a volunteer out. A past knee replacement does."
    - "An 80-year-old with a painful arthritic knee [[is not|is]] eligible."
    - "Volunteers have to come off [[opioids|paracetamol]] before their first visit."

- id: study-asthma-arms
  messages:
    - user: "Look up the treatment arms of the BREEZE study."
    - call: 'get_study {"name": "BREEZE", "section": "arms"}'
    - tool: |-
        {"design": "randomised, open label", "duration_weeks": 24,
         "arm_1": {"participants": 88, "drug": "fluvesonide", "route": "inhaled", "dose": "200 micrograms twice daily", "coaching": "weekly phone call from a nurse"},
         "arm_2": {"participants": 91, "drug": "montarast", "route": "oral tablet", "dose": "10 mg once nightly", "coaching": "none"},
         "both_arms": "salbutamol reliever as needed, and a symptom diary to fill in each evening",
         "placebo": "not used", "clinic_visits": "weeks 0, 8, 16 and 24"}
  replies:
    - "BREEZE compares an inhaler with a tablet over 24 weeks. The first arm inhales [[200 micrograms|200 milligrams]] of fluvesonide twice a day, while the second takes montarast at night. Weekly nurse calls go only to the [[inhaler|tablet]] group."
    - "[[Both arms are|Only one arm is]] allowed a reliever inhaler."
    - "The study [[does not include|includes]] a placebo group."

- id: study-hip-outcomes
  messages:
    - system: "You explain clinical research in plain English."
    - user: |-
        Results at one year after hip fracture surgery. Patients were randomised to start walking on day one (early, 150 patients) or day four (standard, 150 patients).

        outcome,early,standard
        walking unaided,102,81
        pneumonia,7,18
        falls on the ward,15,6
        second operation,5,5
        median days in hospital,8,12

        The difference in ward falls was statistically significant. Mortality did not differ between groups. The trial ran at three hospitals and was paid for by a national charity, with no industry money.

        What does this show?
  replies:
    - "Getting up early shortened the typical stay by [[four|seven]] days. It also came with [[more|fewer]] falls on the ward than standard care. Death rates were similar, and a larger share of the early group could walk unaided after a year."
    - "The two groups needed [[the same number|different numbers]] of repeat operations."
    - "Funding came from [[a charity|an implant manufacturer]]."

- id: study-lymphoma-serious-events
  messages:
    - user: |-
        Serious adverse events
        Cohort 1 (weekly infusion): total 11/40 (27.5%). Febrile neutropenia 5/40, sepsis 2/40, heart failure 0/40, diarrhoea 3/40, blood clot 1/40.
        Cohort 2 (infusion every three weeks): total 20/42 (47.6%). Febrile neutropenia 9/42, sepsis 4/42, heart failure 2/42, diarrhoea 5/42, blood clot 0/42.
        Each patient had at most one serious event. Events were collected from the first dose until 30 days after the last. One of the patients with sepsis in cohort 2 died; everyone else recovered.

        Give me the gist.
  replies:
    - "Serious events struck [[over a quarter|under a tenth]] of cohort 1 and nearly half of cohort 2. The commonest in both was [[febrile neutropenia|diarrhoea]]. One patient in the second cohort died after developing sepsis."
    - "Heart failure was recorded only in the [[second|first]] cohort."
    - "There [[was a|was no]] blood clot among the patients treated weekly."

- id: study-insomnia-null-result
  messages:
    - system: "Answer from the retrieved abstract."
    - user: "Did the magnesium sleep trial work?"
    - call: 'fetch_abstract {"id": "SLP-2207"}'
    - tool: |-
        We assigned 210 adults with chronic insomnia to magnesium 300 mg or a matching placebo at bedtime for eight weeks. Time to fall asleep dropped by 11 minutes with magnesium and by 10 minutes with placebo (p=0.81). Total sleep time and daytime alertness also showed no significant difference. Loose stools were reported by 24 people on magnesium and 7 on placebo. Neither participants nor assessors knew the allocation. We do not recommend magnesium for routine treatment of insomnia.
  replies:
    - "Magnesium [[did not beat|clearly beat]] placebo at helping people fall asleep. The trial followed 210 adults, who took their capsules at bedtime. Loose stools were about three times as frequent with [[the supplement|the placebo]]."
    - "Treatment lasted about [[two|six]] months."
    - "Participants [[were unaware|were aware]] of which treatment they had been given."

- id: study-pregnancy-iron-criteria
  messages:
    - user: |-
        To join the iron study, women must be 18 or older, between 14 and 26 weeks pregnant with one baby, and have a haemoglobin below 105 g/L. We cannot accept anyone expecting twins, anyone with sickle cell disease or thalassaemia, or anyone who has had a transfusion during this pregnancy. Vegetarians are welcome, as are women who have had a caesarean before. English is not required, because interpreters are available at every visit. Recruitment closes on 30 September.

        Put this briefly for the midwives.
  replies:
    - "The study is for anaemic adults who are 14 to 26 weeks into a pregnancy. Women carrying twins are [[excluded|included]]. Those with an earlier caesarean [[can|cannot]] enrol. Interpreters are on hand for anyone who needs one."
    - "The last chance to sign up is at the end of [[September|November]]."
    - "Haemoglobin has to be [[under|over]] 105 g/L to qualify."

- id: study-diabetes-outcome-table
  messages:
    - system: "You are an assistant for a journal club."
    - user: |-
        | At 26 weeks | Group A: weekly injection | Group B: daily tablet |
        |---|---|---|
        | Randomised | 200 | 200 |
        | Completed | 168 | 189 |
        | HbA1c change | -1.6 points | -0.9 points |
        | Weight change | -4.2 kg | +1.1 kg |
        | Vomiting | 37 | 9 |
        | Severe low blood sugar | 0 | 4 |

        The primary outcome was change in HbA1c. Both groups continued metformin.

        Summarise for tomorrow.
  replies:
    - "The injection lowered HbA1c [[more|less]] than the tablet did. People on it lost about 4 kg, whereas the tablet group gained a little. Vomiting was its drawback, affecting [[37|17]] people against 9."
    - "[[No one|At least one person]] in the injection group had a severe hypoglycaemic episode."
    - "The main outcome measured was change in [[HbA1c|body weight]]."

- id: study-vaccine-reactions
  messages:
    - user: "Pull the reaction counts for the shingles booster study and sum them up."
    - call: 'query_results {"study": "ZB-14", "table": "reactions"}'
    - tool: |-
        reaction,high dose (n=300),low dose (n=300)
        sore arm,231,174
        tiredness,96,71
        fever above 38 C,42,12
        swollen glands,9,15
        anaphylaxis,1,0

        Reactions were logged by participants for seven days after a single injection in the upper arm. Every fever settled within 48 hours. The one case of anaphylaxis was treated with adrenaline at the clinic, and the participant went home that evening. Nobody withdrew from the study because of a reaction.
  replies:
    - "A sore arm was the leading complaint at both doses. Fever was [[more|less]] frequent at the high dose, and all of the fevers cleared within two days. One high-dose participant had anaphylaxis, and reactions were tracked for [[a week|a month]]."
    - "[[Most|A minority of]] people in the low-dose group got a sore arm."
    - "Reactions [[did not cause|caused]] dropouts from the study."

- id: study-radiotherapy-arms
  messages:
    - system: "You support an oncology trials office."
    - user: |-
        INTERVENTION 1: Short course. 26 Gy in five sessions over one week. No chemotherapy. Surgery follows within ten days.
        INTERVENTION 2: Long course. 50 Gy in twenty-five sessions over five weeks, with capecitabine tablets on each treatment day. Surgery follows after an eight-week rest.
        All patients have an MRI scan before starting. Allocation is by computer, and patients may not pick their group. Dr Amsel plans the radiotherapy and Ms Okoro performs the operations.

        How do the two arms differ?
  replies:
    - "The short course delivers 26 Gy in a single week, and the long one 50 Gy across five. Chemotherapy tablets are part of the [[long|short]] course alone. Patients in the long arm then wait [[eight weeks|eight days]] for their operation."
    - "[[Every patient|Only one group]] goes on to have surgery."
    - "The operations are done by [[Ms Okoro|Dr Amsel]]."

- id: study-eczema-stopped-early
  messages:
    - user: |-
        The monitoring board halted the eczema trial on 6 May, four months ahead of schedule, because of liver injury. Raised liver enzymes had appeared in 13 of 95 patients on tavocitinib and 1 of 97 on the comparator cream. Two tavocitinib patients became jaundiced; both recovered fully after stopping. The drug did work: skin cleared in 58% of its recipients compared with 31% on cream. The sponsor, Norvale, has abandoned development and will not apply for a licence.

        What happened here?
  replies:
    - "The trial was stopped early over damage to the [[liver|kidneys]]. Tavocitinib cleared the skin [[more|less]] often than the cream did, but two people on it turned jaundiced. Norvale has now dropped the drug altogether."
    - "Both jaundiced patients [[got better|failed to recover]] once treatment ended."
    - "It was [[the monitoring board|the sponsor]] that called a halt."

- id: study-smoking-app
  messages:
    - system: "Be concise."
    - user: "What did the quit-smoking trial find?"
    - call: 'get_results {"trial": "QUITLINE-3"}'
    - tool: |-
        Primary outcome: not smoking at six months, confirmed by breath test
        App group: 400 enrolled, 48 quit (12%)
        Counselling group: 400 enrolled, 92 quit (23%)
        Lost to follow-up: app 110, counselling 45
        Cost per participant: app $15, counselling $240
        Nicotine patches: supplied free to everyone in both groups
        Serious adverse events: none
        Setting: twelve community pharmacies, all in rural towns
        Conclusion: the app was inferior to face-to-face counselling and should not replace it
  replies:
    - "Counselling got nearly [[twice|five times]] as many people to quit as the app. The app was far [[cheaper|dearer]] per person, and more of its users dropped out of contact. The authors advise against using it as a replacement."
    - "Participants [[did not have to|had to]] pay for their nicotine patches."
    - "[[All|None]] of the pharmacies involved were in rural areas."

- id: study-heart-device-criteria
  messages:
    - user: |-
        Eligibility for the home monitoring trial

        Required:
        - heart failure with ejection fraction of 35% or less
        - at least one hospital stay in the past 12 months
        - a working telephone at home

        Not eligible:
        - on dialysis
        - waiting for a heart transplant
        - stroke within the last three months

        There is no upper age limit. Pacemakers and implanted defibrillators are allowed. Participants are randomised to daily weight monitoring or usual care.

        Summarise the criteria.
  replies:
    - "Candidates need an ejection fraction no higher than [[35%|50%]] and a hospital stay within the past year. They also need a phone at home. People on dialysis or awaiting a transplant are [[turned away|accepted]]."
    - "Someone with a pacemaker [[is|is not]] allowed to enrol."
    - "Being 90 years old [[would not|would]] disqualify a patient."

- id: study-antibiotic-duration
  messages:
    - system: "You write evidence briefs for family doctors."
    - user: |-
        Children aged two to ten with pneumonia received amoxicillin for either five days (group 1, 240 children) or ten days (group 2, 236 children). Cure at one month was 91% and 92% respectively, which met the test for non-inferiority. Diarrhoea occurred in 17 children in group 1 and 39 in group 2. Thrush occurred in 2 and 11. Three children in group 1 were readmitted, against one in group 2. No child needed intensive care. Enrolment ran from January 2021 to June 2022.

        Brief me.
  replies:
    - "Five days of [[amoxicillin|azithromycin]] cured pneumonia about as often as ten. The longer course caused [[more|less]] diarrhoea and thrush. Four children in total went back into hospital, and none required intensive care."
    - "Readmissions were [[higher|lower]] with the short course than with the long one."
    - "The first children were enrolled in [[2021|2019]]."

- id: chart-warfarin-ward
  messages:
    - system: "You help ward nurses."
    - user: |-
        Patient: Edith Marlow, 82, bed 6
        Allergies: penicillin (hives)
        Warfarin 3 mg by mouth at 18:00 daily
        Furosemide 40 mg by mouth at 08:00 daily
        Paracetamol 1 g up to four times a day when needed
        Ibuprofen: STOPPED on admission, do not restart
        Today: furosemide given by Nurse Patel at 08:10. Warfarin withheld on Dr Lin's instruction because INR is 4.8 (target 2 to 3). Repeat INR tomorrow morning. No bleeding or bruising seen.

        Write a handover.
  replies:
    - "Mrs Marlow had her [[40 mg|80 mg]] of furosemide this morning. Her warfarin is on hold because the INR is too [[high|low]]. She shows no sign of bleeding, and the test will be repeated tomorrow."
    - "She [[has an|has no]] allergy to penicillin."
    - "[[Dr Lin|Nurse Patel]] made the decision to hold the warfarin."

- id: chart-child-discharge-meds
  messages:
    - user: "What medicines is Theo going home with?"
    - call: 'get_prescriptions {"patient": "Theo Brandt"}'
    - tool: |-
        | Medicine | Dose | When | For how long |
        |---|---|---|---|
        | Cefalexin liquid | 5 mL | three times a day | 7 days |
        | Ibuprofen liquid | 7.5 mL | every 8 hours if in pain, with food | up to 3 days |
        | Mupirocin ointment | thin layer | twice a day | 5 days |

        Keep the cefalexin in the fridge. Finish the whole course even if the skin looks better. No swimming until the wound has closed.
  replies:
    - "Theo has an antibiotic liquid, a painkiller and an ointment. Give [[5 mL|15 mL]] of cefalexin three times daily for a week. The ibuprofen is only for pain and should be taken [[with food|on an empty stomach]]."
    - "You [[should not|should]] stop the antibiotic as soon as his skin improves."
    - "The ointment course is [[shorter|longer]] than the cefalexin course."

- id: chart-care-home-missed-doses
  messages:
    - user: |-
        Administration record for Mr Idris Vaughan, week of 3 March

        day,levothyroxine 75 micrograms (07:00),donepezil 10 mg (21:00),carer
        Monday,given,given,Rosa
        Tuesday,given,refused,Rosa
        Wednesday,given,given,Kemal
        Thursday,given,refused,Kemal
        Friday,given,given,Rosa

        Comments: Mr Vaughan says the evening tablet gives him bad dreams. Kemal phoned the GP on Friday to report this. The GP has not changed either prescription and will visit next Wednesday. His daughter has not yet been told. Stock of both medicines is sufficient for the month.

        Anything I should know?
  replies:
    - "Mr Vaughan turned down his donepezil [[twice|four times]] this week, blaming bad dreams. He took [[every one|none]] of his thyroid tablets. The GP knows about it and is coming next Wednesday."
    - "His daughter [[has not|has]] been informed of the refusals."
    - "The call to the GP was made by [[Kemal|Rosa]]."

- id: chart-insulin-plan
  messages:
    - system: "You are a diabetes clinic assistant."
    - user: |-
        Insulin plan for Priya Nair, revised 14 August. Glargine is reduced from 24 units to 20 units at bedtime after three overnight lows last week. Lispro stays at 6 units before each meal. Skip the lispro if a meal is skipped, but never omit the glargine. Metformin continues at 1 g twice daily. Gliclazide is discontinued from today. Check glucose before driving, and do not drive if it is below 5 mmol/L. The diabetes nurse will telephone on 21 August.

        What has changed?
  replies:
    - "Priya's bedtime insulin has been [[cut|raised]] by four units. Her mealtime doses are the same as before. She is to stop taking [[gliclazide|metformin]], and the nurse will ring in a week to check on her."
    - "She takes [[6|16]] units of lispro ahead of each meal."
    - "With a reading of 4 mmol/L she [[must not|may]] drive."

- id: lab-anaemia-panel
  messages:
    - user: |-
        | Test | Result | Reference |
        |---|---|---|
        | Haemoglobin | 98 g/L | 120-155 |
        | MCV | 72 fL | 80-100 |
        | Ferritin | 6 ug/L | 15-200 |
        | Vitamin B12 | 410 ng/L | 200-900 |
        | White cells | 6.1 | 4-11 |
        | Platelets | 290 | 150-400 |

        Collected 9 February. Previous haemoglobin, in November, was 116 g/L. Coeliac screen negative.

        Can you explain my results?
  replies:
    - "You are anaemic, and the pattern points to a shortage of [[iron|vitamin B12]]. Your white cells and platelets are fine. Since November your haemoglobin has [[fallen|risen]], and it now stands at 98."
    - "Your red cells are [[smaller|larger]] than normal."
    - "The coeliac test came back [[negative|positive]]."

- id: lab-kidney-json
  messages:
    - system: "You have read access to the laboratory system."
    - user: "How are Mr Dunmore's kidney bloods?"
    - call: 'lab_results {"patient": "Dunmore", "panel": "renal"}'
    - tool: |-
        {"collected": "Tuesday 06:30",
         "creatinine": {"value": 96, "unit": "umol/L", "range": "60-110", "on_sunday": 188},
         "potassium": {"value": 4.2, "unit": "mmol/L", "range": "3.5-5.2", "on_sunday": 5.9},
         "sodium": {"value": 139, "unit": "mmol/L", "range": "135-145", "on_sunday": 137},
         "urea": {"value": 6.0, "unit": "mmol/L", "range": "2.5-7.8", "on_sunday": 15.4},
         "sample_quality": "good, not haemolysed",
         "comment": "Acute kidney injury has resolved after fluids. No repeat needed before discharge. Authorised by Dr Feld."}
  replies:
    - "His kidney function has [[improved|worsened]] since Sunday. Creatinine is now [[96|146]] and potassium is 4.2. The lab considers the injury resolved and sees no need for another test before he leaves."
    - "[[All|Only two]] of the four latest values are within range."
    - "The latest sample was drawn on [[Tuesday morning|Monday evening]]."

- id: lab-lipids-annual
  messages:
    - user: |-
        Annual check, Gordon Achebe, age 57, fasting sample
        Total cholesterol: 262 mg/dL (goal under 200)
        LDL: 181 mg/dL (goal under 100)
        HDL: 52 mg/dL (goal over 40)
        Triglycerides: 145 mg/dL (goal under 150)
        HbA1c: 5.2% (normal under 5.7)
        Liver enzymes: normal
        Last year's LDL: 158 mg/dL
        Clinician's note: not diabetic. Has never taken a statin. Start atorvastatin 20 mg nightly and recheck in three months. Stopped smoking five years ago and has not relapsed.

        Short version please.
  replies:
    - "Gordon's LDL cholesterol is well above goal and higher than last year. His blood sugar shows that he [[does not have|has]] diabetes. He is starting [[20 mg|80 mg]] of atorvastatin at night, with repeat bloods in three months."
    - "His triglycerides [[meet|do not meet]] the target."
    - "This will be his [[first|second]] time on a statin."

- id: lab-urine-culture
  messages:
    - system: "You assist a community pharmacist."
    - user: "Check the culture for Ms Ferreira."
    - call: 'microbiology {"patient": "Ferreira", "specimen": "urine"}'
    - tool: |-
        Midstream urine, received 11 June, reported 13 June.
        Growth: Escherichia coli, heavy pure growth. No yeasts.
        Trimethoprim: RESISTANT
        Amoxicillin: RESISTANT
        Nitrofurantoin: sensitive
        Fosfomycin: sensitive
        Ciprofloxacin: sensitive
        Microscopy: many white cells, no red cells.
        Clinical details: burning and frequency for four days, no fever, not pregnant. Started on trimethoprim on 11 June by Dr Sayle.
        Comment: current treatment is unlikely to work. Please change to a sensitive agent. The surgery has been telephoned.
  replies:
    - "Her urine grew [[E. coli|Klebsiella]]. The strain is [[resistant|sensitive]] to the trimethoprim she was started on. Nitrofurantoin, fosfomycin and ciprofloxacin should each work against it, and the lab has already rung the surgery."
    - "The organism resists [[two|four]] of the five antibiotics tested."
    - "Ms Ferreira [[has not had|has had]] a fever with this infection."

- id: discharge-appendix
  messages:
    - user: |-
        Lena Sokolov, 24, was admitted on 2 April with a day of right-sided abdominal pain. Mr Adeyemi removed her appendix by keyhole surgery that night, with Dr Crane giving the anaesthetic. The appendix was inflamed but had not burst. Recovery was uneventful and she went home on 4 April. No antibiotics are needed. Her stitches dissolve by themselves. She should avoid heavy lifting for four weeks and may drive after one week. No clinic appointment is planned.

        Summarise this for her family.
  replies:
    - "Lena had her appendix out through [[keyhole|open]] surgery. She recovered smoothly and was home two days later. Heavy lifting is off limits for [[four weeks|four days]], though she can drive again after a week."
    - "Her appendix [[had not|had]] ruptured by the time of the operation."
    - "The surgeon was [[Mr Adeyemi|Dr Crane]]."

- id: discharge-stroke-rehab
  messages:
    - system: "You help social workers read hospital paperwork."
    - user: |-
        Diagnosis: ischaemic stroke with weakness of the left arm and leg
        Length of stay: 19 days
        Speech: unaffected
        Swallow: impaired, thickened drinks only
        Mobility: walks ten metres with a frame; cannot manage stairs
        Complications: chest infection in week two, treated and cleared
        Destination: Elm Court rehabilitation unit, as his flat is on the third floor with no lift
        Next of kin: son, Daniel, who holds the keys
        Follow-up: stroke clinic, 8 October

        What is Mr Orr's situation?
  replies:
    - "Mr Orr's stroke left him weak on the [[left|right]] side. He speaks normally but needs thickened drinks. He is going to [[a rehabilitation unit|his own flat]] next, and will be seen in clinic in October."
    - "He [[cannot|can]] get up and down stairs at present."
    - "He [[had a|had no]] chest infection while in hospital."

- id: discharge-chest-pain
  messages:
    - user: "What did the emergency department say about my visit?"
    - call: 'portal_document {"type": "ed_summary", "latest": true}'
    - tool: |-
        You attended at 22:40 on Saturday with chest pain after moving furniture. Your ECG was normal. Two troponin blood tests, three hours apart, were both normal, so this was not a heart attack. Your chest X-ray was clear. We think you strained a muscle in the chest wall. Your blood pressure was high at 168/98; please have your GP recheck it within two weeks. Take naproxen 250 mg twice daily for five days. You can return to work straight away.
  replies:
    - "The doctors put your pain down to [[a strained muscle|acid reflux]]. Your heart tests and X-ray were all normal. Your blood pressure was [[high|low]], so your GP should check it again within a fortnight."
    - "You came in late on [[Saturday|Thursday]] night."
    - "The naproxen is to be taken [[twice|four times]] a day."

- id: discharge-maternity
  messages:
    - system: "You draft notes for community midwives."
    - user: |-
        Amara Doyle delivered a girl at 03:15 on 17 January, at 39 weeks, by emergency caesarean for a slow fetal heart rate. Birth weight was 3.4 kg. Blood loss was 1,200 mL and Amara received two units of blood. The baby needed no resuscitation and stayed with her mother throughout. Breastfeeding is going well. The hearing screen was passed in the right ear but not the left and will be repeated. Amara goes home with ten days of enoxaparin injections, which her partner will give.

        Summarise.
  replies:
    - "Amara had a daughter by [[emergency|planned]] caesarean at 39 weeks. She bled heavily and [[needed a|needed no]] transfusion. The baby is feeding well but must have her hearing screen repeated."
    - "The baby passed the hearing test in [[only one ear|both ears]]."
    - "The injections at home will be given by [[her partner|the midwife]]."

- id: radiology-chest-ct
  messages:
    - user: |-
        CT CHEST WITH CONTRAST. Comparison: scan of 12 months ago.
        Findings: The solid nodule in the right upper lobe now measures 14 mm, previously 8 mm. No new nodules. The left lung is clear. No enlarged lymph nodes. No pleural effusion. Mild emphysema is unchanged. Heart size is normal. The ribs and spine show no destructive lesion.
        Impression: Enlarging nodule, suspicious for malignancy. PET-CT is recommended within two weeks. Result phoned to Dr Havel by the reporting radiologist, Dr Mistry.

        What does this say?
  replies:
    - "A nodule at the top of the right lung has [[grown|shrunk]] over the past year. The lymph nodes [[are not|are]] enlarged. The radiologist is concerned about cancer and wants a PET scan within two weeks."
    - "The nodule is currently [[14 mm|4 cm]] across."
    - "[[Dr Mistry rang Dr Havel|Dr Havel rang Dr Mistry]] with the result."

- id: radiology-knee-mri
  messages:
    - system: "You work with a sports physiotherapy practice."
    - user: "Get Callum's MRI report."
    - call: 'imaging_report {"patient": "Callum Reith"}'
    - tool: |-
        Examination: MRI left knee, 22 November
        History: twisted while skiing nine days ago
        Anterior cruciate ligament: complete tear
        Posterior cruciate ligament: intact
        Medial collateral ligament: mild sprain
        Lateral collateral ligament: intact
        Menisci: both intact, no tear
        Bone: bruising of the outer femoral condyle, no fracture
        Cartilage: preserved throughout
        Fluid: large joint effusion
        Recommendation: orthopaedic referral. He should avoid pivoting sports until reviewed, but may bear weight as comfort allows.
  replies:
    - "Callum has completely torn the [[anterior|posterior]] cruciate ligament in his left knee. There is also a mild sprain and some bone bruising. [[Neither meniscus is|Both menisci are]] torn, and he should see an orthopaedic surgeon."
    - "The scan found a [[large|small]] amount of fluid in the joint."
    - "He [[is|is not]] allowed to put weight on the leg."

- id: radiology-abdominal-ultrasound
  messages:
    - user: |-
        Ultrasound of the abdomen, performed after a six-hour fast. The gallbladder holds three stones, the largest 11 mm. Its wall is thin and there is no sign of inflammation. The bile duct is normal at 4 mm. The liver is bright, in keeping with moderate fatty change, without any focal mass. The right kidney is 10.2 cm long and the left 11.4 cm, with a harmless simple cyst on the left. The pancreas could not be seen because of bowel gas. The spleen is normal.

        Translate into normal words.
  replies:
    - "You have [[three|seven]] gallstones, but the gallbladder is not inflamed. Your liver contains extra fat and has [[no|a]] mass in it. There is also a harmless cyst on the left kidney."
    - "Gas hid the [[pancreas|spleen]] from view."
    - "Your left kidney is a little [[longer|shorter]] than your right."

- id: radiology-bone-density
  messages:
    - system: "You explain test reports to patients."
    - user: |-
        DEXA scan, Mrs Yolanda Pike, 68

        site,T-score 2022,T-score 2024,category now
        lumbar spine,-2.9,-2.6,osteoporosis
        left hip,-1.9,-1.7,osteopenia
        forearm,-0.8,-0.6,normal

        Density has increased at all three sites since treatment began. Side views show no vertebral fractures. She takes alendronate 70 mg once a week and reports no side effects. Advice: continue the same treatment, keep up calcium and vitamin D, and scan again in three years. A specialist referral is not required at this stage.

        How am I doing?
  replies:
    - "Your bones have become denser at [[every site|only one site]] measured. The spine [[is still|is no longer]] in the osteoporosis range. Carry on with your current tablets, and expect another scan in three years."
    - "Your alendronate is taken once a [[week|day]]."
    - "Your hip scores [[better|worse]] than your spine."

- id: bank-march-statement
  messages:
    - user: |-
        Current account, March. Opening balance $1,240.

        | Date | Item | Amount |
        |---|---|---|
        | 1 Mar | Rent, Holt Lettings | -$950 |
        | 6 Mar | Groceries | -$180 |
        | 11 Mar | Car repair | -$420 |
        | 12 Mar | Overdraft fee | -$35 |
        | 25 Mar | Salary | +$2,300 |
        | 28 Mar | Transfer to savings | -$200 |

        Closing balance $1,755.

        How did my month go?
  replies:
    - "You finished March with [[more|less]] money than you started with. Rent was your biggest outgoing. The car repair pushed you into the red, which cost you a [[$35|$75]] fee before your pay arrived."
    - "Your salary landed on the [[25th|15th]]."
    - "The account [[did|did not]] go overdrawn during the month."

- id: bank-card-dispute
  messages:
    - system: "You are a bank's support assistant."
    - user: "What happened with the charges I disputed?"
    - call: 'get_disputes {"card_ending": "4471"}'
    - tool: |-
        {"opened": "3 July", "decided": "19 July",
         "items": [
          {"merchant": "Skyline Tickets", "amount": 310, "outcome": "refunded", "reason": "card used without permission"},
          {"merchant": "Pronto Eats", "amount": 42, "outcome": "refunded", "reason": "charged twice"},
          {"merchant": "FitHub", "amount": 59, "outcome": "rejected", "reason": "membership was never cancelled"}],
         "currency": "USD", "old_card": "blocked permanently", "new_card": "posted on 5 July",
         "appeal": "allowed within 30 days of the decision", "fee_for_dispute": 0}
  replies:
    - "[[Two|All]] of your three disputes succeeded. You are getting $352 back in total. The claim against [[FitHub|Pronto Eats]] was turned down, and you have 30 days from the decision to appeal."
    - "Your old card [[can no longer|can still]] be used."
    - "The decision was reached on [[19 July|9 July]]."

- id: bank-savings-summary
  messages:
    - user: |-
        Annual summary, joint saver, holders Ben and Marta Quill
        Balance on 1 January: 8,000 pounds
        Paid in by Marta: 3,600 pounds
        Paid in by Ben: 1,200 pounds
        Withdrawals: one, of 2,500 pounds, made by Ben on 9 August
        Interest earned: 310 pounds, paid without tax deducted
        Balance on 31 December: 10,610 pounds
        Rate: 3.6% until 30 September, then 2.9%
        Charges: none
        Up to three withdrawals a year are free. Either holder may withdraw without the other's signature.

        Recap the year for us.
  replies:
    - "Your savings rose from 8,000 to 10,610 pounds. [[Marta paid in three times as much as Ben|Ben paid in three times as much as Marta]]. The only withdrawal came in [[August|February]]. You earned 310 pounds in interest."
    - "The interest rate went [[down|up]] in the autumn."
    - "You [[do not need|need]] both signatures to take money out."

- id: bank-business-cashflow
  messages:
    - system: "You are a bookkeeper's assistant."
    - user: "How did the bakery's account do last quarter?"
    - call: 'account_summary {"client": "Crumb and Co", "period": "Q2"}'
    - tool: |-
        month,money in,money out,closing balance
        April,18200,19900,7300
        May,17400,20100,4600
        June,21000,22500,3100

        Opening balance on 1 April was 9000. All amounts are in euros. Wages were the largest expense each month, followed by flour and then rent. One direct debit, to the electricity supplier, bounced on 14 June because the mandate had expired, and it is still unpaid. The overdraft facility of 5000 was not used at any point in the quarter.
  replies:
    - "The bakery spent more than it took in [[all three months|just one month]]. Its balance slid from 9,000 to 3,100 euros. A payment to the [[electricity supplier|landlord]] bounced in June and is still outstanding."
    - "Takings were highest in [[June|April]]."
    - "The business [[never dipped|dipped]] into its overdraft."

- id: loan-car-finance
  messages:
    - user: |-
        Vehicle loan agreement. Amount borrowed: $18,000. Term: 60 months. Interest: 7.9% a year, fixed for the whole term. Monthly payment: $364, due on the 5th. A late fee of $25 applies after a ten-day grace period. The borrower may repay early at any time without penalty. The loan is secured on the car, which the lender may repossess after three missed payments. Comprehensive insurance must be kept in force. There is no balloon payment at the end.

        What am I signing up for?
  replies:
    - "You are borrowing $18,000 over [[five|three]] years. The rate is 7.9% and is [[fixed|variable]]. Payments are $364 a month, and missing three of them could cost you the car."
    - "There is [[no|a]] penalty for paying the loan off early."
    - "The lender [[requires|does not require]] you to carry comprehensive insurance."

- id: loan-mortgage-offers
  messages:
    - system: "You help people compare financial products."
    - user: |-
        | | Harbour Bank | Tern Mutual |
        |---|---|---|
        | Initial rate | 4.4% | 4.9% |
        | Fixed for | 2 years | 5 years |
        | Arrangement fee | 1,499 | none |
        | Minimum deposit | 20% | 10% |
        | Overpayments | not allowed | up to 10% a year |
        | Valuation | free | free |

        Both offers expire on 31 May.

        Compare these two mortgages.
  replies:
    - "Harbour has the [[lower|higher]] starting rate. Tern fixes for longer and charges no arrangement fee. Valuation is free with either lender, and you have until the end of [[May|July]] to decide."
    - "A buyer with a 15% deposit would qualify only with [[Tern|Harbour]]."
    - "Harbour [[does not let|lets]] you make overpayments."

- id: loan-application-decision
  messages:
    - user: "Any news on my business loan?"
    - call: 'application_status {"reference": "BL-90312"}'
    - tool: |-
        Status: approved in part
        Requested: $80,000
        Offered: $50,000
        Reason for reduction: fewer than three years of trading history
        Rate: 11.5% a year
        Term: four years
        Personal guarantee: required from the director
        Charge over home: not required
        Documents received: tax returns, bank statements
        Documents missing: signed shop lease
        Funds released: no, pending the missing document
        Offer valid until: 15 December
        Underwriter: Colin Abara
        Your contact at the branch: Mei Tanaka
  replies:
    - "The bank has offered [[$50,000|$70,000]], which is less than you asked for. Your short trading history is the reason. Before any money is released, it still needs your [[signed lease|tax returns]]."
    - "The director [[will|will not]] have to give a personal guarantee."
    - "The application was underwritten by [[Colin Abara|Mei Tanaka]]."

- id: loan-student-hardship
  messages:
    - system: "Keep answers friendly and short."
    - user: |-
        Dear Ms Whitlock, we have approved your request to pause repayments on your student loan. The pause starts on 1 February and lasts six months. Interest will continue to build at 5% a year and will be added to your balance, currently $22,400. The pause will not be reported as missed payments and will not harm your credit file. When payments resume on 1 August they will rise from $210 to $228 a month. You may apply for one further pause during the life of the loan.

        What does this letter mean?
  replies:
    - "Your request for a six-month break has been [[granted|refused]]. Interest [[keeps|stops]] accruing while payments are paused. From August you will pay $228 a month, a little more than you do now."
    - "Your credit record [[won't|will]] suffer because of the break."
    - "You can ask for [[one more pause|three more pauses]] later on."

- id: earnings-retailer-call
  messages:
    - user: |-
        From the Larkfield Stores third-quarter call.
        Dana Ruiz, chief executive: Sales fell 6% to $412 million, and I won't pretend that is good enough. Online grew 9%, but our shops were down in every region. We will close 30 of them by spring.
        Tom Beck, finance chief: We made a net loss of $18 million, against a $7 million profit a year ago. The board has suspended the dividend. We remain within all our debt covenants and have no plans to issue shares.

        Key points?
  replies:
    - "Larkfield swung to an $18 million [[loss|profit]] in the quarter. Overall sales dropped 6%, even though online trade grew. The company is shutting [[30|80]] shops and has put its dividend on hold."
    - "Store sales declined in [[all|only some]] of the regions."
    - "News of the closures came from [[Dana Ruiz|Tom Beck]]."

- id: earnings-software-segments
  messages:
    - system: "You are an equity research assistant."
    - user: "Summarise Nimbrel's latest results."
    - call: 'earnings_digest {"company": "Nimbrel", "quarter": "Q4"}'
    - tool: |-
        segment,revenue this year ($m),revenue last year ($m)
        Cloud,240,180
        Licences,95,120
        Consulting,45,40
        Total,380,340

        Analysts had expected total revenue of $365 million. Operating margin widened from 14% to 19%. Management raised its forecast for next year and announced a $100 million share buyback starting in March. Asked about job cuts, the chief executive said none are planned. The company has no debt and ended the year with $610 million in cash.
  replies:
    - "Nimbrel's revenue of $380 million came in [[above|below]] what analysts expected. Cloud grew by a third, and the only segment to shrink was [[licences|consulting]]. Management lifted its outlook and unveiled a buyback."
    - "The company [[is not|is]] planning layoffs."
    - "The buyback is worth $100 [[million|billion]]."

- id: earnings-airline-qa
  messages:
    - user: |-
        Analyst: Can you update us on fuel and the fleet?
        CFO, Corvid Air: Fuel cost us 22% more than last year, and we have hedged only 40% of next year's needs. Of the twelve jets due this year, five have arrived; the others slip to 2027 because of engine shortages.
        Analyst: And demand?
        CFO: Holiday bookings are at a record. Business travel is still weak. Planes flew 88% full, up from 84%. We signed the pilots' pay deal in June, but cabin crew talks have not concluded.

        Sum up the exchange.
  replies:
    - "Corvid's fuel bill is up by more than a fifth. [[Seven|Two]] of this year's new jets are delayed by a lack of engines. Demand is strongest among [[holidaymakers|business travellers]], and flights are fuller than before."
    - "The airline [[has not|has]] reached a deal with its cabin crew."
    - "[[Less|More]] than half of next year's fuel is hedged."

- id: insurance-home-policy
  messages:
    - system: "You answer questions about policy documents."
    - user: |-
        Home policy schedule
        Buildings limit: $400,000
        Contents limit: $60,000
        Single item limit: $2,000 unless listed separately
        Listed items: none
        Deductible: $500 per claim
        Covered: fire, theft, storm, burst pipes
        Excluded: flood, earthquake, wear and tear, damage by pets
        Temporary housing: paid for up to 12 months after a covered loss
        Cover is suspended if the home stands empty for more than 60 days in a row.
        Renewal date: 1 November

        What am I covered for?
  replies:
    - "You are insured against fire, theft, storms and burst pipes. Flood damage [[is not|is]] covered. You pay the first [[$500|$1,500]] of each claim. Contents are protected up to $60,000 in all."
    - "After a fire, the insurer [[would|would not]] pay for somewhere to stay."
    - "The policy comes up for renewal in [[November|March]]."

- id: insurance-travel-claim
  messages:
    - user: "Has my travel claim been settled?"
    - call: 'claim_lookup {"claim": "TR-55810"}'
    - tool: |-
        | Item | Claimed | Paid | Note |
        |---|---|---|---|
        | Clinic visit in Lisbon | 340 | 340 | paid in full |
        | Missed flight | 260 | 0 | oversleeping is not an insured cause |
        | Stolen camera | 900 | 500 | valuables limit reached |

        Amounts in euros. No excess applies. Payment of 840 was sent by bank transfer on 7 September. The claim is now closed.
  replies:
    - "Yes, the insurer sent you 840 euros [[by bank transfer|by cheque]] in September. Your clinic bill was met in full. You got [[nothing|a full refund]] for the missed flight, and the camera payout was capped at 500."
    - "You received [[less|more]] for the clinic visit than for the camera."
    - "Your claim is now [[closed|open]]."

- id: insurance-dental-plan
  messages:
    - user: |-
        Under the BrightBite plan, check-ups and cleanings are free twice a year from your first day. Fillings are reimbursed at 80% after a three-month wait. Crowns are reimbursed at 50% after a twelve-month wait. We never pay for whitening or other cosmetic work. Braces are covered for children under 18 only. The most we pay in a year is $1,500 per person. You may see any licensed dentist, and no referral is needed. Claims must reach us within 90 days of treatment.

        Give me an overview.
  replies:
    - "Routine check-ups are free [[straight away|after six months]]. The plan pays a [[bigger|smaller]] share for fillings than for crowns, and both have waiting periods. Benefits stop at $1,500 a year for each person."
    - "A 30-year-old [[cannot|can]] claim for braces."
    - "You have 90 [[days|weeks]] after treatment to send in a claim."

- id: insurance-life-beneficiaries
  messages:
    - system: "You assist an insurance broker."
    - user: "Remind me how the Castellan policy is set up."
    - call: 'get_policy {"holder": "Castellan"}'
    - tool: |-
        {"type": "term life", "insured": "Hugo Castellan", "sum_insured": "$500,000",
         "start_year": 2018, "end_year": 2038, "premium": "$62 per month, level for the whole term",
         "beneficiaries": [{"name": "Ines", "relation": "wife", "share": "70%"}, {"name": "Paulo", "relation": "brother", "share": "30%"}],
         "cash_value": "none", "critical_illness_cover": "not included",
         "smoker": "yes, declared at application",
         "payments": "all up to date, none ever missed",
         "conversion": "may be converted to whole life before age 60 without a medical exam"}
  replies:
    - "Hugo has $500,000 of term cover running until [[2038|2048]]. It costs $62 a month and builds no cash value. The larger share of any payout goes to [[his wife, Ines|his brother, Paulo]]."
    - "He applied as a [[smoker|non-smoker]]."
    - "He has [[never|sometimes]] missed a premium."

- id: audit-charity-expenses
  messages:
    - system: "You brief a board of trustees."
    - user: |-
        We tested 60 expense claims at Riverbank Trust. Fourteen had no receipt, up from five last year. The operations director, Neil Garrow, approved three of his own claims, in breach of policy; this was spotted and reported by the treasurer, Sara Imani. We found no evidence of fraud. Bank reconciliations were completed on time in all twelve months. Restricted donations were spent as donors intended. Our opinion on the accounts is unqualified. Management has agreed to introduce a second approver by 30 April.

        Summarise the findings.
  replies:
    - "The accounts received a clean opinion, and the auditors saw [[no|clear]] evidence of fraud. Missing receipts have become [[more|less]] common since last year. One director signed off his own claims, so a second approver is being added."
    - "The person who approved their own expenses was [[Neil Garrow|Sara Imani]]."
    - "The new control is due by the end of [[April|August]]."

- id: audit-warehouse-stock
  messages:
    - user: "What came out of the stock audit?"
    - call: 'read_report {"name": "year-end stock count"}'
    - tool: |-
        | Site | Book value | Counted value | Rating |
        |---|---|---|---|
        | Leeds | 820,000 | 818,000 | satisfactory |
        | Derby | 640,000 | 571,000 | unsatisfactory |
        | Swindon | 455,000 | 455,000 | satisfactory |

        The missing Derby stock is mostly laptops. Cameras at that site had been broken since July. The shortfall has not been explained and the police have been informed. A recount is set for 20 January.
  replies:
    - "Two of the three warehouses passed, but [[Derby|Leeds]] did not. Stock worth [[69,000|29,000]] is missing there, mainly laptops. Nobody has accounted for the gap, and a recount will take place in January."
    - "The matter [[has|has not]] been reported to the police."
    - "The cameras at Derby were [[out of order|working]] in the autumn."

- id: audit-payroll-controls
  messages:
    - user: |-
        Internal audit follow-up: payroll
        Finding 1 (high risk): four former employees were still paid after leaving, $31,000 in total. Status: fixed, all money recovered.
        Finding 2 (medium risk): overtime was paid without a manager's signature. Status: fixed in May.
        Finding 3 (low risk): the procedures manual was out of date. Status: fixed in June.
        New findings this visit: none.
        Overall rating: raised from weak to good.
        Next review: in two years, instead of the usual one.

        Where do things stand?
  replies:
    - "[[All|None]] of the three payroll problems have been put right. The worst involved paying four people who had already left, and that money [[has been|has not been]] recovered. The next review is two years away."
    - "Payroll's overall rating was [[upgraded|downgraded]]."
    - "The overtime issue was corrected [[before|after]] the manual was updated."

- id: invoice-plumber
  messages:
    - system: "You help a small landlord with paperwork."
    - user: |-
        Invoice 2291 from Aldous Plumbing to Greta Moen
        Work at 14 Fenn Road, carried out on 8 October
        Labour: 3 hours at $90, $270
        Replacement water heater: $640
        Valves and fittings: $50
        Call-out charge: waived
        Removal of old heater: free
        Total including tax: $960
        Deposit received: $300
        Balance due: $660 by 7 November
        The heater has a six-year warranty and our labour is guaranteed for one year. We accept transfers and cheques, but not cards.

        What's this bill for?
  replies:
    - "It covers fitting a new [[water heater|dishwasher]] at Fenn Road in October. The job took three hours and came to $960. After your deposit, you still owe [[$660|$860]], due on 7 November."
    - "You [[were not|were]] charged for the call-out."
    - "The heater is guaranteed for [[longer|less time]] than the labour."

- id: invoice-overdue-ledger
  messages:
    - system: "You are an accounts receivable agent."
    - user: "Who still owes us money?"
    - call: 'list_invoices {"issued": "last quarter"}'
    - tool: |-
        invoice,customer,amount,status,days overdue
        1041,Pell Dental,2400,paid,0
        1042,Orchid Hotels,9800,unpaid,47
        1043,Juniper School,1500,paid,0
        1044,Marsh Joinery,3100,unpaid,12

        Notes: Orchid Hotels disputes its invoice, saying that 20 of the 200 chairs arrived damaged. Two reminders have been sent and its account is frozen for new orders. Marsh Joinery has raised no complaint and has promised to pay on Friday. No late interest has been added to either invoice. Nothing has been passed to a collection agency. All amounts are in dollars.
  replies:
    - "Two customers owe a combined $12,900. The larger and older debt belongs to [[Orchid Hotels|Marsh Joinery]]. The hotel group says some chairs came damaged, while the joinery has promised payment on [[Friday|Monday]]."
    - "Orchid Hotels [[cannot|can]] place new orders at the moment."
    - "[[Half|None]] of last quarter's invoices have been paid."
