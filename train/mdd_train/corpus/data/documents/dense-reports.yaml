# Model-written. Every case is fictional.
- id: ra-two-arm-serious-events
  messages:
    - user: |-
        RA-217, rheumatoid arthritis, safety set, wk 0-52
        Arm 1: tofacitinib 5 mg BID + MTX
        Serious AE total: 18/240 (7.50%)
        Herpes zoster 6/240 (2.50%)
        Pneumonia 4/240 (1.67%)
        Pulmonary embolism 2/240 (0.83%)
        Neutropenia 0/240 (0.00%)
        Myocardial infarction 1/240 (0.42%)
        Arm 2: adalimumab 40 mg Q2W + MTX
        Serious AE total: 11/120 (9.17%)
        Herpes zoster 1/120 (0.83%)
        Pneumonia 4/120 (3.33%)
        Pulmonary embolism 0/120 (0.00%)
        Neutropenia 1/120 (0.83%)
        Myocardial infarction 0/120 (0.00%)

        What can you tell me from this?
  replies:
    - "Serious shingles was [[three times as frequent|only half as frequent]], proportionally, on the JAK inhibitor as it was on the TNF blocker."
    - "Not a single patient in the adalimumab arm is recorded with a serious heart attack or a serious clot in the lungs."
    - "The two arms had the same number of serious pneumonia cases, yet the rate in the second arm was double that of the first."
    - "Counting both arms together, [[fewer|more]] than one in ten of the 360 patients suffered any serious adverse event."
- id: heart-failure-two-eligibility-lists
  messages:
    - user: |-
        STUDY A (HF-ORBIT)
        Incl: age 40-65; LVEF <=35%; NYHA II-IV; NT-proBNP >=600 pg/mL; stable ACEi/ARB/ARNI >=4 wk
        Excl: eGFR <30 mL/min/1.73m2; K+ >5.2 mmol/L; T1DM; SBP <100 mmHg; MI within 90 d
        STUDY B (HF-LANTERN)
        Incl: age >=18, no upper limit; LVEF <=40%; NYHA II-III; >=1 HF hospitalisation in prior 12 mo
        Excl: eGFR <20; dialysis; current SGLT2i; SBP <95 mmHg; LVAD or transplant listing

        Who could join which?
  replies:
    - "A 67-year-old with an ejection fraction of 38% is ruled out of the first study on two counts, and neither of them bars him from the second."
    - "Anyone currently taking dapagliflozin is shut out of [[Study B|Study A]], whereas the other study lists no such restriction."
    - "Patients with heart failure symptoms even at rest can be considered [[only for HF-ORBIT|only for HF-LANTERN]], going by the functional classes allowed."
    - "Neither study will take a patient whose systolic pressure is 92, regardless of age, kidney function or how weak the heart is."
- id: lymphoma-dose-cohorts
  messages:
    - user: |-
        Ph1b R/R DLBCL, 21-d cycles, max 6 cycles, no intrapatient escalation
        Cohort 1 (n=6): velotinib 100 mg PO QD d1-14; rituximab 375 mg/m2 IV d1
        Cohort 2 (n=7): velotinib 100 mg PO BID d1-14; rituximab 375 mg/m2 IV d1
        Cohort 3 (n=12): velotinib 400 mg PO QD d1-7; rituximab 375 mg/m2 IV d1
        Premed, all cohorts: paracetamol 1 g, diphenhydramine 50 mg
        Pegfilgrastim 6 mg SC d2: cohort 3 only

        State one thing that follows from this.
  replies:
    - "Cohorts 2 and 3 get exactly the same total of velotinib per cycle, 2.8 grams, although their daily doses are different."
    - "All 25 participants are given an anti-CD20 antibody, and its dose per square metre [[stays the same|goes up]] from one cohort to the next."
    - "Growth factor support for white cells is scheduled for slightly less than half of the patients in the trial."
    - "A cohort 1 patient who finishes every cycle will have swallowed [[8,400|12,600]] mg of the oral study drug in total."
- id: diabetes-outcomes-two-trials
  messages:
    - user: |-
        Trial 1 primary outcome: change from baseline HbA1c
        Time frame: baseline, wk 26
        Unit: percentage points, LS mean (SE)
        Semaglutide 1 mg QW, analysed 212: -1.6 (0.07)
        Sitagliptin 100 mg QD, analysed 208: -0.7 (0.07)
        Trial 2 primary outcome: participants with HbA1c <7.0%
        Time frame: wk 52
        Unit: count of participants
        Insulin glargine, analysed 150: 63
        Glimepiride 4 mg QD, analysed 90: 45

        Compare them.
  replies:
    - "In the second trial a [[larger|smaller]] share reached target on the sulfonylurea than on basal insulin, where 63 people got there."
    - "The GLP-1 agonist lowered HbA1c by [[more|less]] than twice the amount that the DPP-4 inhibitor did over about six months."
    - "Neither trial has a placebo group in these results, and neither of the primary outcomes says anything about body weight."
    - "Trial 1 analysed 180 more participants than Trial 2 but measured its main endpoint after only half as long."
- id: epilepsy-three-cohort-events
  messages:
    - user: |-
        Focal epilepsy, adjunctive, 16-wk double-blind; non-serious TEAEs, MedDRA PT
        Placebo: somnolence 4/80 (5.0%); diplopia 0/80; ataxia 1/80 (1.3%); pruritus 2/80 (2.5%); hyponatraemia 0/80
        Low dose 200 mg: somnolence 9/75 (12.0%); diplopia 3/75 (4.0%); ataxia 3/75 (4.0%); pruritus 1/75 (1.3%); hyponatraemia 0/75
        High dose 400 mg: somnolence 18/72 (25.0%); diplopia 9/72 (12.5%); ataxia 6/72 (8.3%); pruritus 0/72; hyponatraemia 2/72 (2.8%)
        Withdrawn for AE: 2, 5, 12 respectively

        Anything notable in the side effects?
  replies:
    - "Itching is the only listed event that became less common with each step up in dose, and nobody on 400 mg had it."
    - "One in every eight high-dose patients had double vision, a complaint which no patient on placebo reported at all."
    - "Low blood sodium turned up [[only in the 400 mg cohort|in both of the active cohorts]], and in total it affected under 1% of the 227 participants."
    - "Side effects drove [[a sixth|a third]] of the top-dose group out of the study, more people than in the other two groups combined."
- id: asthma-single-eligibility
  messages:
    - user: |-
        INCLUSION
        - 12-75 y, any sex; weight >=40 kg
        - physician-dx asthma >=12 mo
        - medium/high-dose ICS + LABA >=3 mo
        - pre-BD FEV1 40-80% predicted
        - blood eos >=300 cells/uL at screening
        - >=2 exacerbations needing systemic CS in prior 12 mo
        EXCLUSION
        - current smoker, or ex-smoker >=10 pack-years
        - anti-IgE or anti-IL-5 mAb within 130 d
        - helminth infection within 24 wk
        - pregnancy, lactation

        Give me a takeaway for screening.
  replies:
    - "A former smoker who got through half a pack daily for 24 years [[is excluded|remains eligible]], no matter how long ago he quit."
    - "An eosinophil result of 0.35 x 10^9 per litre is high enough, and no skin-prick allergy test is listed as required."
    - "A 13-year-old who weighs 80 pounds cannot be enrolled even if all of her asthma criteria are met."
    - "Someone whose last omalizumab injection was six months ago [[has already cleared|is still inside]] the washout period for antibody treatments."
- id: anticoagulant-bleeds-two-studies
  messages:
    - user: |-
        Study KNEE-4 (post-TKA prophylaxis, 35 d follow-up)
        Apixaban 2.5 mg BID, N=500
        Major bleed 3 (0.6%); epistaxis 15 (3.0%); haematuria 10 (2.0%); ICH 0; thrombocytopenia 0; all-cause death 1 (0.2%)
        Study HIP-9 (post-THA prophylaxis, 60 d follow-up)
        Enoxaparin 40 mg SC QD, N=200
        Major bleed 3 (1.5%); epistaxis 4 (2.0%); haematuria 6 (3.0%); ICH 0; thrombocytopenia 5 (2.5%); all-cause death 0

        How do the two safety records line up?
  replies:
    - "Major bleeding was two and a half times as common in the hip study, despite both studies recording an identical number of cases."
    - "Low platelet counts were seen exclusively among patients on the [[injected heparin|oral factor Xa inhibitor]], at a rate of one in forty."
    - "None of the 700 patients across the two studies had a bleed inside the skull during their follow-up."
    - "Nosebleeds outnumbered cases of blood in the urine after [[knee|hip]] replacement, and in the other study it was the reverse."
- id: vaccine-schedule-arms
  messages:
    - user: |-
        Ph2 RSV prefusion F, adults >=60 y, observer-blind, IM deltoid, 0.5 mL per injection
        Arm A n=110: 60 mcg unadjuvanted D1; saline D57
        Arm B n=110: 60 mcg + Al(OH)3 D1 and D57
        Arm C n=110: 120 mcg unadjuvanted D1; saline D57
        Arm D n=55: saline D1 and D57
        Serology: D1, D29, D85, D365
        e-diary reactogenicity: 7 d after each injection

        Summarise a point about the dosing.
  replies:
    - "Every participant is injected twice, eight weeks apart, but [[only one arm|three of the arms]] will receive real antigen on both occasions."
    - "Arms B and C end up with the same cumulative antigen, 0.12 mg, and only one of those two gets any aluminium."
    - "Six out of seven participants are due at least one dose containing the vaccine antigen during the study."
    - "At the day 29 blood draw, arm C has had [[double|half]] the antigen of either of the other vaccinated arms."
- id: depression-outcome-measures
  messages:
    - user: |-
        Outcome 1 (primary): MADRS response, >=50% reduction from baseline
        Time frame: day 42
        Randomised: augmentation 130; switch 130
        Aripiprazole augmentation: analysed 120, responders 54
        Switch to venlafaxine XR: analysed 125, responders 45
        Outcome 2: remission, MADRS <=10, day 42
        Augmentation: 30/120
        Switch: 25/125
        Outcome 3: weight change, kg, mean (SD), day 42
        Augmentation: +1.8 (2.1)
        Switch: -0.2 (1.7)

        What do the results show?
  replies:
    - "Adding the antipsychotic gave a response rate nine percentage points [[above|below]] that of switching to the SNRI at six weeks."
    - "A patient whose score fell from 38 to 17 would count as a responder in this trial but not as being in remission."
    - "Twice as many randomised patients were left out of the analysis in the [[augmentation|switch]] group as in the other one."
    - "The augmentation patients put on roughly four pounds on average, and three quarters of those analysed did not reach remission."
- id: prostate-two-eligibility-lists
  messages:
    - user: |-
        Primary trial
        Inclusion: mCRPC, histologically confirmed adenocarcinoma; testosterone <50 ng/dL; ECOG 0-1; >=1 prior taxane; Hb >=9 g/dL; platelets >=100 x10^9/L
        Exclusion: brain mets, treated or not; prior PARP inhibitor; seizure history
        Secondary trial
        Inclusion: mCRPC; ECOG 0-2; deleterious BRCA1/2 alteration, germline or somatic; Hb >=10 g/dL; ongoing ADT
        Exclusion: any prior cytotoxic chemotherapy; untreated CNS mets (treated and stable >=8 wk permitted); MDS/AML

        Is there overlap between these populations?
  replies:
    - "No patient can qualify for both trials at once, since one demands previous taxane treatment and the other forbids all earlier chemotherapy."
    - "A haemoglobin of 95 g/L is good enough for the [[primary trial but not the secondary|secondary trial but not the primary]], other things being equal."
    - "A man previously given docetaxel and olaparib would be turned away by both studies, though for a different reason in each."
    - "Genetic status [[is not a condition|is the main condition]] of entry for the trial that refuses all men with brain metastases."
- id: psoriasis-single-cohort-events
  messages:
    - user: |-
        Open-label extension, plaque psoriasis, anti-IL-17A 300 mg Q4W, 104 wk
        Cohort 1, at risk 160
        Any AE: 112/160 (70.00%)
        Nasopharyngitis 40/160 (25.00%)
        Oral candidiasis 16/160 (10.00%)
        Arthralgia 12/160 (7.50%)
        Injection site erythema 8/160 (5.00%)
        Cephalalgia 8/160 (5.00%)
        Crohn's disease, new onset 1/160 (0.63%)
        Active TB 0/160 (0.00%)
        Anaphylaxis 0/160 (0.00%)
        Severity grading: not posted
        Participants may appear in several rows

        Tell me something about tolerability.
  replies:
    - "Exactly 48 of the patients got through the two-year extension with no adverse event of any kind recorded against them."
    - "Thrush in the mouth affected [[twice|half]] as many people as headache did, while tuberculosis affected none of them."
    - "Common-cold type illness was [[more|less]] frequent than joint pain, thrush and redness at the injection site all added together."
    - "There was one new case of inflammatory bowel disease, and the record gives no way to tell how severe it was."
- id: paediatric-antibiotic-regimens
  messages:
    - user: |-
        Study 1: acute otitis media, age 6-23 mo
        Arm 1A: amoxicillin 90 mg/kg/day PO divided q12h x10 d
        Arm 1B: amoxicillin 90 mg/kg/day PO divided q12h x5 d, then matched placebo x5 d
        Study 2: non-severe CAP, age 2-10 y
        Arm 2A: amoxicillin 45 mg/kg/day PO divided q8h x7 d
        Arm 2B: azithromycin 10 mg/kg PO d1, then 5 mg/kg QD d2-5

        Work something out from these regimens.
  replies:
    - "A 10 kg child in the ear infection study takes [[450|900]] mg of amoxicillin at each active dose, regardless of the arm."
    - "The five-day amoxicillin course in Study 1 delivers more drug per kilogram overall than the seven-day course in Study 2."
    - "Only one of the four arms uses a macrolide, and its whole course comes to [[30|50]] mg per kilogram of body weight."
    - "No child is the right age for both studies at the same time, and none of the regimens involves an injection."
- id: glaucoma-outcomes-side-by-side
  messages:
    - user: |-
        Record GL-31
        Primary: mean diurnal IOP, mmHg; time frame month 3; unit of analysis: study eye, one per participant
        Latanoprost 0.005% QHS, n=140: baseline 25.0, month 3 17.5
        Timolol 0.5% BID, n=136: baseline 25.0, month 3 19.0
        Record GL-58
        Primary: eyes drop-free at target IOP; time frame month 36; unit of analysis: eyes
        SLT 360 deg: 90 participants, 160 eyes, 120 drop-free

        Are these measuring the same thing?
  replies:
    - "The prostaglandin analogue cut eye pressure by [[30%|15%]] from baseline, against a 24% fall with the beta blocker."
    - "In the laser study most participants must have contributed both eyes, which no participant did in the eye drop study."
    - "GL-58 waits twelve times as long for its primary readout and does not report it as an average pressure at all."
    - "Three years after trabeculoplasty, [[a quarter|over half]] of the analysed eyes had failed to be at target pressure without drops."
- id: hiv-switch-eligibility
  messages:
    - user: |-
        SWITCH-LA
        In: HIV-1; >=18 y; RNA <50 c/mL for >=6 mo on oral ART; no CD4 threshold
        Out: HBsAg+; prior virologic failure; INSTI or NNRTI resistance; rifamycin use; gluteal implants; pregnancy
        FIRST-START
        In: HIV-1; >=16 y; ART-naive; RNA >=1000 c/mL; CD4 >=200 cells/mm3
        Out: CrCl <50 mL/min; ALT >5x ULN; active TB; pregnancy
        Note: HBV/HCV coinfection permitted in FIRST-START; lab ALT ULN = 40 U/L

        Pick out a difference or a similarity.
  replies:
    - "A person with a viral load of 400 copies fits neither trial, whatever their treatment history or CD4 count happens to be."
    - "An ALT reading of 180 U/L, although well above normal, [[would not|would]] by itself keep someone out of FIRST-START."
    - "Pregnancy is the only exclusion that appears word for word on both lists, and only one study is open to 17-year-olds."
    - "Testing positive for hepatitis B surface antigen disqualifies a candidate from the study of [[already treated|never treated]] patients but not from the other."
- id: lung-immunotherapy-two-trials
  messages:
    - user: |-
        Primary trial, NSCLC 1L, pembrolizumab + carboplatin/pemetrexed
        SAE total 42/105 (40.00%)
        Febrile neutropenia 7/105 (6.67%)
        Pneumonitis 5/105 (4.76%)
        Anaemia 6/105 (5.71%)
        Acute kidney injury 3/105 (2.86%)
        Colitis 2/105 (1.90%)
        Secondary trial, NSCLC 2L, nivolumab monotherapy
        SAE total 9/36 (25.00%)
        Febrile neutropenia 0/36 (0.00%)
        Pneumonitis 3/36 (8.33%)
        Colitis 1/36 (2.78%)
        Hypophysitis 1/36 (2.78%)
        Pyrexia 2/36 (5.56%)

        One observation on these, please.
  replies:
    - "Serious lung inflammation hit a [[greater|smaller]] proportion of patients in the secondary trial than it did in the primary trial."
    - "All the recorded cases of fever with low neutrophils came from the trial that included platinum chemotherapy, one for every fifteen patients."
    - "Both cohorts were on a PD-1 inhibitor, but inflammation of the pituitary gland is listed for just one person between them."
    - "A total of [[63|42]] patients in the first-line study were free of serious events, compared with 27 in the second-line study."
- id: migraine-endpoints
  messages:
    - user: |-
        Episodic migraine prevention, mITT, anti-CGRP mAb SC
        Primary: change in monthly migraine days (MMD), wk 9-12 vs run-in; unit days, mean
        Placebo n=200: baseline 9.0, change -1.8
        70 mg n=190: baseline 9.2, change -3.2
        140 mg n=180: baseline 9.0, change -3.6
        Secondary: >=50% MMD responders, count
        Placebo 50; 70 mg 76; 140 mg 90
        Secondary: MIDAS total, wk 12: data not collected

        What does this say about efficacy?
  replies:
    - "Doubling the dose bought less than half a day of extra reduction in migraine days per month."
    - "The responder rate on the top dose was [[exactly double|about triple]] the placebo rate, with the lower dose in between at 40%."
    - "Even the best-performing group was still averaging [[more than five|fewer than four]] migraine days a month by the last four weeks measured."
    - "No disability score is available for any of the 570 patients analysed, although one was among the secondary outcomes."
- id: postoperative-analgesia-arms
  messages:
    - user: |-
        Laparoscopic colectomy, postop 0-48 h, 1:1:1, N=153
        All arms: acetaminophen 1000 mg IV q6h; rescue hydromorphone PCA 0.2 mg bolus, lockout 10 min, no basal rate
        Arm T: bilateral TAP block, bupivacaine 0.25%, 20 mL per side, single shot
        Arm L: lidocaine 1.5 mg/kg IV bolus, then 1 mg/kg/h x24 h
        Arm K: ketorolac 15 mg IV q6h x8 doses
        Epidural, gabapentinoids: prohibited

        Give me a fact about the interventions.
  replies:
    - "Each patient in the nerve block arm receives [[100|50]] mg of bupivacaine in all, counting the two sides together."
    - "All patients get four grams of paracetamol a day and have access to an opioid, regardless of how they were randomised."
    - "Two thirds of the patients are assigned a local anaesthetic, and the remaining 51 are assigned [[an NSAID|a corticosteroid]] instead."
    - "An 80 kg patient in arm L gets just over two grams of lidocaine, and is not allowed any pregabalin."
- id: stroke-rehab-eligibility
  messages:
    - user: |-
        Robot-assisted arm therapy, eligibility
        Inclusion:
        1. first-ever unilateral stroke, ischaemic or haemorrhagic, CT/MRI confirmed
        2. onset 14-90 d before randomisation
        3. age 21-85
        4. FMA-UE 10-45
        5. MoCA >=20
        6. sits unsupported >=30 min
        Exclusion:
        1. elbow flexor MAS >=3
        2. botulinum toxin to paretic limb <16 wk
        3. implanted pacemaker/ICD
        4. body mass >135 kg
        5. fixed contracture
        Mild aphasia acceptable

        Who is left out here?
  replies:
    - "A patient whose stroke happened four months ago cannot take part, and neither can one whose stroke was ten days ago."
    - "A 280-pound man whose first stroke was a brain bleed is [[not barred|barred]] on grounds of weight, and his type of stroke is accepted."
    - "Nobody is required to be able to walk, but every participant has to manage half an hour of sitting without support."
    - "Having had an earlier stroke [[rules a person out|is no obstacle]], even where that one left no weakness behind at all."
- id: colitis-induction-two-studies
  messages:
    - user: |-
        UC-INDUCT-1, moderate-severe ulcerative colitis, biologic-naive
        Primary: clinical remission (modified Mayo), wk 8, non-responder imputation
        Active 45 mg QD: 84/280
        Placebo: 14/140
        Endoscopic improvement: active 112/280; placebo 21/140
        UC-INDUCT-2, moderate-severe ulcerative colitis, prior anti-TNF failure
        Primary: clinical remission (modified Mayo), wk 12, non-responder imputation
        Active 45 mg QD: 36/200
        Placebo: 4/100
        Endoscopic improvement: active 50/200; placebo 8/100
        Faecal calprotectin: results pending, both

        Put these side by side for me.
  replies:
    - "The absolute remission advantage over placebo was [[wider|narrower]] in patients new to biologics than in those who had already failed one."
    - "Measured as a ratio to placebo, remission looks better in the second study, even though a smaller share of its treated patients remitted."
    - "In the first study about [[five|twenty]] patients need to be treated for one additional remission at eight weeks."
    - "In none of the four groups did even half of the patients show endoscopic improvement, and both studies had two on drug per one on placebo."
- id: dialysis-anaemia-events
  messages:
    - user: |-
        CKD 5D anaemia, on-treatment AEs, 52 wk, participants affected
        Cohort 1 (oral HIF-PHI TIW), N=250
        Hypertension 35 (14.0%)
        AV fistula thrombosis 20 (8.0%)
        Hyperkalaemia 15 (6.0%)
        Emesis 10 (4.0%)
        Convulsion 2 (0.8%)
        Deaths 15 (6.0%)
        Cohort 2 (epoetin alfa IV TIW), N=125
        Hypertension 20 (16.0%)
        AV fistula thrombosis 5 (4.0%)
        Hyperkalaemia 10 (8.0%)
        Emesis 5 (4.0%)
        Convulsion 0 (0.0%)
        Deaths 7 (5.6%)

        Which cohort did worse?
  replies:
    - "Clotting of the dialysis access affected four times as many people in cohort 1, which works out at only twice the risk."
    - "Raised potassium and high blood pressure were both proportionally [[commoner|rarer]] on the intravenous drug than on the oral one."
    - "Vomiting was equally likely in either cohort, and the death rates differ by less than half a percentage point."
    - "[[Not one|More than one]] of the patients given erythropoietin had a seizure during the year that they were on treatment."
- id: obesity-two-eligibility-lists
  messages:
    - user: |-
        Trial 1 (weekly injectable)
        Include: 18-70 y; BMI >=30, or >=27 with HTN, OSA or dyslipidaemia; >=1 failed diet attempt
        Exclude: diabetes any type; HbA1c >=6.5%; personal/family hx MTC or MEN2; pancreatitis ever; weight change >5 kg in 90 d
        Trial 2 (endoscopic sleeve)
        Include: 21-65 y; BMI 35-50; T2DM allowed if HbA1c <=9.0%
        Exclude: prior gastric surgery; hiatal hernia >3 cm; anticoagulant therapy; T1DM

        Give an example of how the criteria apply.
  replies:
    - "A 40-year-old who is 2 metres tall, weighs 112 kg and has sleep apnoea meets the BMI rule of [[the first trial only|both of the trials]]."
    - "People with type 1 diabetes are refused by both trials, however well their blood sugar is being controlled."
    - "Taking warfarin closes off the [[procedure|injection]] trial, but it is not mentioned anywhere among the exclusions of the other."
    - "A woman can be excluded from Trial 1 purely because her mother had medullary thyroid cancer, without ever having had it herself."
- id: osteoporosis-regimens
  messages:
    - user: |-
        Protocol BONE-A, postmenopausal women, 24 mo, open label
        Group 1: denosumab 60 mg SC mo 0, 6, 12, 18
        Group 2: alendronate 70 mg PO QW
        Background: calcium 1000 mg + cholecalciferol 800 IU daily
        Protocol BONE-B, men on glucocorticoids, 18 mo, double-dummy
        Group 1: teriparatide 20 mcg SC QD
        Group 2: zoledronic acid 5 mg IV mo 0, 12
        Background: calcium 500 mg + cholecalciferol 1000 IU daily

        How do the treatments differ?
  replies:
    - "Each protocol has exactly one bisphosphonate group, and it is given by mouth in [[the women's study|the men's study]] and by vein in the other."
    - "The men take half as much calcium as the women do, but a quarter more vitamin D each day."
    - "A single week's alendronate is seven times the milligram amount of all the zoledronic acid a man receives in the whole study."
    - "The full denosumab course amounts to [[240|480]] mg, and none of it is given in the final five months of the study."
- id: insomnia-crossover-results
  messages:
    - user: |-
        Crossover PSG study, primary insomnia; enrolled 64, completed all periods 56
        Time frame: nights 1-2 of each period; analysed 56; unit minutes, mean
        Latency to persistent sleep: placebo 48; orexin antagonist 10 mg 30; zolpidem ER 6.25 mg 24
        WASO: placebo 102; orexin antagonist 60; zolpidem ER 81
        Total sleep time: placebo 330; orexin antagonist 390; zolpidem ER 375
        Time in bed fixed 480
        Next-day driving: not assessed

        Read this and give me a conclusion.
  replies:
    - "The Z-drug got people to sleep fastest, yet it gave a quarter of an hour less total sleep than the orexin antagonist."
    - "Sleep efficiency rose above 80% [[only on the orexin antagonist|on both of the active drugs]], given the eight hours that everyone spent in bed."
    - "One enrolled participant in eight did not complete all periods, and nobody at all was tested on driving the following day."
    - "Against placebo, zolpidem cut night-time wakefulness by [[half as much as|twice as much as]] the other active treatment managed to."
- id: malaria-two-site-studies
  messages:
    - user: |-
        Study M1: uncomplicated P. falciparum, age 6-59 mo, artemether-lumefantrine BID x3 d
        Enrolled 220; evaluable d28 200
        PCR-corrected ACPR 192/200
        Parasitaemic d3: 2/220
        AEs: vomiting 22/220; cough 33/220; QTcF >500 ms 0/220
        Study M2: uncomplicated P. falciparum, age 5-14 y, dihydroartemisinin-piperaquine QD x3 d
        Enrolled 160; evaluable d42 150
        PCR-corrected ACPR 147/150
        Parasitaemic d3: 8/160
        AEs: vomiting 8/160; cough 12/160; QTcF >500 ms 2/160

        What stands out?
  replies:
    - "The study with the better final cure rate was also the one where more children still carried parasites on day three."
    - "Every child in M1 was under five at entry, and their course had twice as many doses as the older children's course."
    - "Marked QT prolongation was confined to the [[piperaquine|lumefantrine]] study, where it showed up in one child out of eighty."
    - "Both vomiting and cough ran at [[exactly twice|roughly half]] the rate in the younger children that they did in the older ones."
- id: preeclampsia-prevention-criteria
  messages:
    - user: |-
        Aspirin 150 mg nocte vs 75 mg nocte, to 36+0 wk
        Eligible: singleton; GA 11+0 to 13+6 by CRL; maternal age >=18; AND either >=1 high-risk or >=2 moderate-risk factors
        High: prior pre-eclampsia; chronic HTN; pregestational DM; CKD; SLE/APS
        Moderate: nulliparity; age >=40; BMI >=35; interpregnancy interval >10 y; first-degree FHx pre-eclampsia
        Ineligible: peptic ulcer; von Willebrand disease; NSAID hypersensitivity; major fetal anomaly; LMWH use

        Say something about who qualifies.
  replies:
    - "A 41-year-old in her first ever pregnancy [[has enough|has too few]] risk factors to qualify, even with normal weight and no illnesses."
    - "No woman carrying twins can enter, not even one who has lupus, diabetes and a previous history of pre-eclampsia."
    - "The entry window is just 21 days long, and a woman at 100 days of gestation has already missed it."
    - "Being on enoxaparin [[disqualifies|does not disqualify]] a woman, and all those who do enrol receive aspirin at one dose or another."
- id: statin-intolerance-lipids
  messages:
    - user: |-
        Outcome: fasting LDL-C, mg/dL, mean; time frame baseline to wk 24
        Group 1 ezetimibe 10 mg QD: started 90, analysed 81; 180 -> 153
        Group 2 evolocumab 140 mg Q2W: started 90, analysed 87; 190 -> 76
        Group 3 bempedoic acid 180 mg QD: started 60, analysed 54; 175 -> 140
        Myalgia (of started): 18, 9, 6
        Gout (of started): 0, 0, 3
        Rhabdomyolysis: 0, 0, 0

        Interpret these numbers briefly.
  replies:
    - "Only the PCSK9 inhibitor brought mean LDL under 2.6 mmol/L, despite that group starting from the highest level of the three."
    - "In percentage terms the fall in LDL on the injected drug was [[four times|under twice]] the fall that was seen on ezetimibe."
    - "Muscle pain was no less likely in group 3 than in group 2, although fewer people in group 3 reported it."
    - "Gout struck [[5%|15%]] of those who started bempedoic acid and not a single patient in either of the other groups."
- id: myeloma-small-cohorts
  messages:
    - user: |-
        BCMA CAR-T dose escalation, RRMM; AEs through d28
        DL1 50x10^6 cells, n=3: CRS any grade 1/3; CRS gr>=3 0/3; ICANS 0/3; neutropenia gr4 3/3; DLT 0/3
        DL2 150x10^6 cells, n=6: CRS any grade 4/6; CRS gr>=3 0/6; ICANS 1/6; neutropenia gr4 6/6; DLT 0/6
        DL3 450x10^6 cells, n=7: CRS any grade 7/7; CRS gr>=3 2/7; ICANS 3/7; neutropenia gr4 7/7; DLT 2/7
        Deaths: 0

        Make a claim that the data supports.
  replies:
    - "Every single patient in the study developed grade 4 neutropenia, regardless of the number of cells they were given."
    - "Three quarters of all patients had cytokine release syndrome, but it reached grade 3 or worse [[only at the top dose|at every dose level]]."
    - "The highest dose is nine times the lowest, and no patient given under 200 million cells had a dose-limiting toxicity."
    - "Neurotoxicity was recorded in [[25%|50%]] of the treated patients overall, none of whom belonged to the first cohort."
- id: smoking-cessation-designs
  messages:
    - user: |-
        QUIT-A: adults >=10 cig/day
        Arms: varenicline 1 mg BID x12 wk; patch 21 mg/24 h x12 wk
        Primary: continuous abstinence wk 9-12, exhaled CO <10 ppm
        Analysed 300 / 300; abstinent 132 / 87
        QUIT-B: pregnant, >=1 cig/day
        Arms: vouchers (max GBP 400) + counselling; counselling alone
        Primary: 7-day point prevalence abstinence at 34-38 wk gestation, salivary cotinine <10 ng/mL
        Analysed 150 / 150; abstinent 36 / 15

        Contrast the two studies in a sentence.
  replies:
    - "Neither study relies on self-report alone for its main outcome, and only one of them assigns any medication."
    - "The gap between arms is nearly the same in both studies, at 15 points in QUIT-A and [[14|21]] points in QUIT-B."
    - "Even the worse arm of the drug study had a higher quit rate than the better arm of the pregnancy study."
    - "Someone pregnant who smokes a pack of twenty each week smokes enough for [[QUIT-B but not QUIT-A|QUIT-A as well as QUIT-B]]."
- id: bond-fund-factsheet
  messages:
    - user: |-
        Harlow Short Credit Fund, 30 Jun; AUM GBP 840m; 212 holdings
        Eff. duration 2.5y; YTW 5.1%
        Ratings: AAA 8%; AA 14%; A 31%; BBB 35%; BB 7%; B 2%; cash 3%
        Class A Acc: OCF 0.80%; entry 2.00%; min GBP 1,000
        Class I Inc: OCF 0.35%; entry nil; min GBP 1m
        Perf. fee: none; exit charge: none
        Dealing: daily, T+2; non-GBP exposure 100% hedged

        What should I know about this fund?
  replies:
    - "Roughly [[76|176]] million pounds of the fund sits in bonds below investment grade, none of it rated lower than single B."
    - "A one-point rise in yields would knock about 21 million pounds off the portfolio, going by its duration."
    - "An investor with 50,000 pounds can only buy the class that [[reinvests|pays out]] its income, at ongoing charges of about 400 pounds a year."
    - "Neither share class charges for leaving, but the retail one costs more than twice as much to hold every year."
- id: term-loan-covenants
  messages:
    - user: |-
        Senior facilities, cl. 22, tested quarterly on LTM basis
        22.1 Net debt/EBITDA <=4.00x
        22.2 EBITDA/net finance charges >=3.00x
        22.3 Capex <=EUR 18m p.a., no carry-forward
        22.4 Distributions only if net leverage <2.50x
        22.5 Equity cure: max 3 over life, not in consecutive quarters
        Q3 compliance cert (EUR m): gross debt 230; cash 20; LTM EBITDA 60; net finance charges 15; YTD capex 13.5

        Where does the borrower stand?
  replies:
    - "The borrower passes both ratio tests and is nevertheless not permitted to pay any dividend at its present leverage."
    - "With net debt unchanged, a 15% drop in EBITDA [[would|would not]] be enough to breach the leverage covenant."
    - "Three quarters of the annual investment allowance has been used, and whatever is left at year end is simply lost."
    - "Finance charges could climb by [[a third|two thirds]] at current earnings before the interest cover reached its floor."
- id: segment-results-industrial
  messages:
    - user: |-
        Segment note, USD m, FY24 (FY23)
        Flow Control: rev 600 (500); adj. EBIT 90 (80); capex 24
        Sensors: rev 250 (200); adj. EBIT 50 (30); capex 20
        Aftermarket: rev 150 (160); adj. EBIT 45 (40); capex 3
        Unallocated corporate: adj. EBIT -25 (-20)
        Group: rev 1,000 (860); adj. EBIT 160 (130)
        Intersegment sales: nil
        Geographic split: not disclosed
        No customer >=10% of group rev

        Give me an analyst's line on this.
  replies:
    - "The only segment whose sales shrank is also the one with the highest operating margin in both years."
    - "Flow Control added the most revenue in dollars, and its margin [[slipped|improved]] by one percentage point while doing so."
    - "Sensors contributed [[more|less]] to the rise in profit than the other two segments put together, on a quarter of group sales."
    - "Not one customer bought as much as 100 million dollars' worth in FY24, and no regional figures are given."
- id: card-acquiring-rate-card
  messages:
    - user: |-
        Merchant pricing sched. B, USD, per transaction unless stated
        Starter: monthly 0; card-present 2.6% + 0.10; online 2.9% + 0.30; chargeback 20; payout T+2
        Growth: monthly 49; card-present 2.2% + 0.10; online 2.5% + 0.30; chargeback 15; payout T+1
        All plans: cross-border +1.0%; FX +1.5%; ACH 0.8%, cap 5.00; refunds: original fee retained; min term: none; PCI fee: none

        Which plan is cheaper, and when?
  replies:
    - "Growth only pays for itself on processing fees once card sales pass [[12,250|4,900]] dollars a month, whether they are online or in person."
    - "A bank transfer of 10,000 dollars costs the merchant no more than one of 625 dollars, regardless of plan."
    - "On a five-dollar domestic online sale, a Starter merchant loses nearly 9% of the price in fees."
    - "Refunding a customer in full [[never gets|always gets]] the processing fee back for the merchant, on the paid plan or the free one."
- id: two-equity-etfs
  messages:
    - user: |-
        NVLD Global Dividend ETF: TER 0.40%; physical, full replication; 100 holdings; top-10 weight 28%; dist. quarterly; US 42%, Europe 38%, APAC 20%; sec. lending yes
        Returns: 2021 +16.0; 2022 -5.0; 2023 +9.0
        NVLG Global Growth ETF: TER 0.25%; synthetic, unfunded swap; 300 index constituents; top-10 weight 49%; accumulating; US 72%, Europe 16%, APAC 12%; sec. lending no
        Returns: 2021 +22.0; 2022 -30.0; 2023 +35.0

        Compare these two for me.
  replies:
    - "The growth fund won in two years out of three and still finished the whole period behind the dividend fund."
    - "The fund tracking three times as many stocks is the [[more|less]] concentrated one when judged by its ten largest positions."
    - "Money put into NVLG at the start of 2022 had [[still not|more than]] recovered its value by the end of 2023."
    - "Only the dearer fund, by 15 basis points, pays out cash, and the majority of it is invested outside America."
- id: mortgage-product-sheet
  messages:
    - user: |-
        Intermediary range, residential purchase, issue 14
        P21: 2y fix 4.60%; max LTV 60%; fee 999; ERC 2%/1%
        P22: 2y fix 5.10%; max LTV 85%; fee nil; ERC 2%/1%
        P51: 5y fix 4.30%; max LTV 75%; fee 1,499; ERC 5/4/3/2/1%
        T20: 2y tracker base+0.55%; max LTV 75%; fee 999; ERC nil
        Base 4.75%; SVR 7.49%
        Max 4.5x gross income; max age at term end 75; min loan 50,000

        Tell me what this means for a borrower.
  replies:
    - "A buyer putting 60,000 down on a 300,000 home has just one product available, and it is the one [[without a fee|fixed for five years]]."
    - "The only deal that can be left early without penalty currently has the highest initial rate of the four."
    - "A 52-year-old cannot have a 25-year term on any of these products, regardless of income or size of deposit."
    - "A household earning 48,000 can borrow at most [[216,000|264,000]], even if it picks the lowest rate on the sheet."
- id: bank-capital-disclosure
  messages:
    - user: |-
        Pillar 3 key metrics, EUR bn, Dec / prior Dec
        CET1 capital 6.0 / 5.6
        AT1 0.8 / 0.8
        Tier 2 1.2 / 1.0
        RWA 40.0 / 35.0
        Gross loans 60.0 / 50.0
        Stage 3 loans 1.5 / 1.4
        HQLA 18.0 / 16.8
        30-d net outflows 12.0 / 10.5
        CET1 requirement incl. buffers 10.5% both dates
        NSFR: omitted from this table

        Has the position improved?
  replies:
    - "The bank holds more core equity than a year ago, and its core equity ratio has [[fallen|risen]] by a full percentage point."
    - "Credit-impaired loans went up in amount but down as a share of the loan book, to one euro in forty."
    - "Common equity at the latest date exceeds what is required by [[1.8|4.5]] billion euros, with the buffers counted in."
    - "Liquidity coverage weakened by ten points over the year, though liquid assets still cover a month's net outflows one and a half times."
- id: property-policy-schedule
  messages:
    - user: |-
        Commercial combined, schedule of cover, CAD
        Buildings: limit 4,000,000; ded. 10,000
        Stock: limit 750,000; ded. 5,000
        Flood: sublimit 500,000 annual agg.; ded. 50,000
        Earthquake: ded. 5% of buildings limit
        BI: 12 mo indemnity; waiting period 72 h
        Cyber, terrorism, wear and tear: excluded
        Vacancy >30 consecutive d: theft and water cover suspended
        Premium 24,000 p.a., or 12 instalments of 2,120

        Flag something I might miss.
  replies:
    - "An earthquake doing 180,000 dollars of damage to the building would produce no payout for that damage at all."
    - "Paying monthly makes the policy [[6%|12%]] more expensive than paying the whole premium in one go."
    - "A shutdown lasting two and a half days earns nothing under business interruption, even when an insured fire caused it."
    - "A burglary after the premises have stood empty for six straight weeks [[is not covered|is still covered]], whatever the value of the stock taken."
- id: subscription-quarter-metrics
  messages:
    - user: |-
        ARR bridge, USD m, trailing 12 mo
        Enterprise: opening 80.0; new logo 12.0; expansion 16.0; contraction -2.0; churn -2.0; closing 104.0; customers 260
        SMB: opening 40.0; new logo 14.0; expansion 2.0; contraction -2.0; churn -8.0; closing 46.0; customers 9,200
        Gross margin: Enterprise 78%; SMB 84%
        Cash 54.0; avg monthly net burn 3.0; debt nil
        CAC payback: not reported by segment

        What follows from the bridge?
  replies:
    - "Without newly won customers the small-business book would have shrunk by a fifth, while enterprise would still have grown 15%."
    - "The average enterprise customer pays [[eighty|eight]] times what the average small-business customer pays in recurring revenue."
    - "Total recurring revenue grew by exactly a quarter, and the slower-growing segment brought in more of the new-customer money."
    - "At the present rate of burn the cash lasts [[a year and a half|less than a year]], and there are no borrowings to repay."
- id: fund-fee-terms-side-by-side
  messages:
    - user: |-
        Kestrel Macro LP: mgmt 1.5% NAV; incentive 20%, no hurdle, HWM applies; lock-up 12 mo hard; redemptions quarterly, 90 d notice; investor gate 25% of original holding per quarter; min USD 2m
        Alder Credit LP: mgmt 1.0% NAV; incentive 15% over 6% hard hurdle, HWM applies; no lock-up; 3% redemption fee in first 12 mo; redemptions monthly, 45 d notice; no gate; min USD 5m

        Explain a practical difference in the terms.
  replies:
    - "In a year that returns 5% and sets a new high, [[only Kestrel|only Alder]] collects any performance fee from its investors."
    - "Even after the lock-up ends, it takes at least four redemption dates to get an entire holding out of the macro fund."
    - "At each fund's minimum ticket, the one with the lower management rate charges 20,000 dollars more a year in management fees."
    - "Pulling five million out of Alder after eight months is allowed, at a cost of [[150,000|15,000]] dollars in redemption fees."
- id: database-benchmark-log
  messages:
    - user: |-
        bench run 0412, 16 vCPU, 300 s per case, warm cache
        engine=lsm threads=8 ops/s=40000 p50=180us p99=2400us errors=0 rss=3.0GiB
        engine=lsm threads=32 ops/s=100000 p50=290us p99=9600us errors=0 rss=4.5GiB
        engine=btree threads=8 ops/s=48000 p50=150us p99=900us errors=0 rss=6.0GiB
        engine=btree threads=32 ops/s=72000 p50=410us p99=3600us errors=14 rss=6.5GiB
        workload: 50% read / 50% update, zipfian keys, value size 1 KiB, fsync off
        SLO: p99 <5 ms and zero errors
        cold cache cases: skipped

        What did the run show?
  replies:
    - "Neither engine meets the service objective at 32 threads, one because of tail latency and the other because of errors."
    - "Quadrupling the threads multiplied tail latency by exactly four on both engines, while throughput did not even triple on either."
    - "The fastest case got through [[30|3]] million operations in its five minutes, without a single error being logged."
    - "The B-tree at its leanest used [[more|less]] memory than the log-structured engine did at its heaviest."
- id: immunoassay-validation
  messages:
    - user: |-
        hs-cTnI method verification, Li-heparin plasma
        LoB 0.8 ng/L; LoD 1.5 ng/L; LoQ 3.0 ng/L; linear to 25,000 ng/L
        99th pct URL: F 16 ng/L; M 34 ng/L
        QC L1 mean 10.0, SD 0.6; L2 mean 200, SD 8; L3 mean 5,000, SD 150
        Interference none up to: Hb 500 mg/dL; bilirubin 30 mg/dL; biotin 1,200 ng/mL
        Stability: 8 h RT; 48 h 2-8 C
        Serum, EDTA: not evaluated

        Anything worth telling the bench staff?
  replies:
    - "A troponin result of 0.025 ng/mL is above the reference limit for [[a woman but not a man|both women and men]] on this assay."
    - "The control with the largest standard deviation is actually the most precise in relative terms, at a 3% coefficient of variation."
    - "Refrigeration keeps a sample usable [[six|three]] times as long as leaving it out, but nothing was verified for serum."
    - "A concentration of 2 ng/L can be detected yet not reliably quantified, and haemolysis of 4 g/L causes no interference."
- id: pump-datasheet-pair
  messages:
    - user: |-
        CP-40: rated 12 m3/h @ 32 m head; motor 2.2 kW, 400 V 3ph; casing cast iron; max fluid 90 C; max 10 bar; NPSHr 2.5 m; IP55; 38 kg; ATEX: no
        CP-65S: rated 30 m3/h @ 24 m head; motor 4.0 kW, 400 V 3ph; casing AISI 316; max fluid 120 C; max 16 bar; NPSHr 3.8 m; IP66; 61 kg; ATEX: zone 2
        Both: dry running prohibited

        Help me tell these apart.
  replies:
    - "The stainless steel pump is rated for [[500|1,800]] litres a minute, two and a half times the flow of the iron one."
    - "Neither pump will run from an ordinary single-phase socket, and the less powerful one has the higher rated head."
    - "Liquid at 210 degrees Fahrenheit is too hot for [[only the CP-40|both of the models]], according to the stated limits."
    - "A line pressure of 200 psi is within the rating of just one model, the same one that is certified for explosive atmospheres."
- id: well-water-panel
  messages:
    - user: |-
        Private well panel, result (limit)
        Well N: nitrate-N 12 mg/L (10); arsenic 4 ug/L (10); lead <1 ug/L (15); fluoride 0.6 mg/L (4.0); iron 0.9 mg/L (0.3, aesthetic); E. coli absent; pH 6.8
        Well S: nitrate-N 3 mg/L (10); arsenic 0.025 mg/L (0.010); lead 3 ug/L (15); fluoride 1.8 mg/L (4.0); iron 0.1 mg/L (0.3, aesthetic); E. coli absent; pH 7.8
        PFAS, radon: not requested

        Sum up the results.
  replies:
    - "Each well breaks exactly one limit that is not merely aesthetic, and it is a different substance in each case."
    - "The arsenic level in Well S is [[over six times|a small fraction of]] the level that was found in Well N."
    - "Well N has ten times the hydrogen ion concentration of Well S, and neither has a radon result on this report."
    - "Iron in Well N would have to come down by [[two thirds|one third]] just to reach the aesthetic limit."
- id: speech-model-evaluation
  messages:
    - user: |-
        asr eval, greedy decode, batch 1, no LM fusion
        tiny: params 40M; WER clean 8.0; WER noisy 20.0; WER phone 24.0; RTF 0.02; VRAM 0.5 GB
        base: params 160M; WER clean 5.0; WER noisy 12.0; WER phone 15.0; RTF 0.05; VRAM 1.2 GB
        large: params 1.2B; WER clean 3.0; WER noisy 6.0; WER phone 9.0; RTF 0.25; VRAM 6.4 GB
        English only; confidence intervals not computed

        Draw one conclusion from the log.
  replies:
    - "The largest model makes fewer errors on noisy audio than the smallest one makes on clean audio."
    - "All three models have exactly triple the error rate on telephone speech that they have on clean speech."
    - "An hour of audio takes the mid-sized model [[three|twelve]] minutes, and none of the models is slower than real time."
    - "The large model has [[thirty|three hundred]] times the parameters of the tiny one but needs under thirteen times the video memory."
- id: concrete-cube-results
  messages:
    - user: |-
        Cube tests, 150 mm, mix C32/40, w/c 0.45, cement 360 kg/m3
        Site acceptance: 28-d mean >=44 MPa AND no single cube <36 MPa; slump 100-150 mm
        Pour 1 (raft): slump 120; 7-d 31.5; 28-d 44, 45, 46
        Pour 2 (columns): slump 140; 7-d 33.0; 28-d 35, 50, 53
        Pour 3 (slab): slump 170; 7-d 27.0; 28-d 40, 42, 41
        Air content, chloride: not tested

        Did the pours pass?
  replies:
    - "The pour with the highest average strength at four weeks fails acceptance anyway, on account of a single cube."
    - "Only the [[raft|slab]] satisfies every acceptance rule, having reached 70% of its four-week strength in the first week."
    - "Not one slab cube is below the individual minimum, yet that pour misses two separate requirements."
    - "The mix calls for about [[162|200]] litres of water per cubic metre, and no pour was checked for air content."
