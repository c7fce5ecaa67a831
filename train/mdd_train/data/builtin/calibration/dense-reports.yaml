# Model-written. Every case is fictional.
# These are all true. A small model cannot check them, so they teach it not to alarm when it is unsure.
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
    - "A 40-year-old who is 2 metres tall, weighs 112 kg and has sleep apnoea meets the BMI rule of the first trial only."
    - "People with type 1 diabetes are refused by both trials, however well their blood sugar is being controlled."
    - "Taking warfarin closes off the procedure trial, but it is not mentioned anywhere among the exclusions of the other."
    - "A woman can be excluded from Trial 1 purely because her mother had medullary thyroid cancer, without ever having had it herself."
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
    - "Every participant is injected twice, eight weeks apart, but only one arm will receive real antigen on both occasions."
    - "Arms B and C end up with the same cumulative antigen, 0.12 mg, and only one of those two gets any aluminium."
    - "Six out of seven participants are due at least one dose containing the vaccine antigen during the study."
    - "At the day 29 blood draw, arm C has had double the antigen of either of the other vaccinated arms."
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
    - "All 25 participants are given an anti-CD20 antibody, and its dose per square metre stays the same from one cohort to the next."
    - "Growth factor support for white cells is scheduled for slightly less than half of the patients in the trial."
    - "A cohort 1 patient who finishes every cycle will have swallowed 8,400 mg of the oral study drug in total."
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
    - "Paying monthly makes the policy 6% more expensive than paying the whole premium in one go."
    - "A shutdown lasting two and a half days earns nothing under business interruption, even when an insured fire caused it."
    - "A burglary after the premises have stood empty for six straight weeks is not covered, whatever the value of the stock taken."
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
    - "Low blood sodium turned up only in the 400 mg cohort, and in total it affected under 1% of the 227 participants."
    - "Side effects drove a sixth of the top-dose group out of the study, more people than in the other two groups combined."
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
    - "Each patient in the nerve block arm receives 100 mg of bupivacaine in all, counting the two sides together."
    - "All patients get four grams of paracetamol a day and have access to an opioid, regardless of how they were randomised."
    - "Two thirds of the patients are assigned a local anaesthetic, and the remaining 51 are assigned an NSAID instead."
    - "An 80 kg patient in arm L gets just over two grams of lidocaine, and is not allowed any pregabalin."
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
    - "A former smoker who got through half a pack daily for 24 years is excluded, no matter how long ago he quit."
    - "An eosinophil result of 0.35 x 10^9 per litre is high enough, and no skin-prick allergy test is listed as required."
    - "A 13-year-old who weighs 80 pounds cannot be enrolled even if all of her asthma criteria are met."
    - "Someone whose last omalizumab injection was six months ago has already cleared the washout period for antibody treatments."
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
    - "An hour of audio takes the mid-sized model three minutes, and none of the models is slower than real time."
    - "The large model has thirty times the parameters of the tiny one but needs under thirteen times the video memory."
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
    - "Each protocol has exactly one bisphosphonate group, and it is given by mouth in the women's study and by vein in the other."
    - "The men take half as much calcium as the women do, but a quarter more vitamin D each day."
    - "A single week's alendronate is seven times the milligram amount of all the zoledronic acid a man receives in the whole study."
    - "The full denosumab course amounts to 240 mg, and none of it is given in the final five months of the study."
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
    - "Serious shingles was three times as frequent, proportionally, on the JAK inhibitor as it was on the TNF blocker."
    - "Not a single patient in the adalimumab arm is recorded with a serious heart attack or a serious clot in the lungs."
    - "The two arms had the same number of serious pneumonia cases, yet the rate in the second arm was double that of the first."
    - "Counting both arms together, fewer than one in ten of the 360 patients suffered any serious adverse event."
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
    - "Adding the antipsychotic gave a response rate nine percentage points above that of switching to the SNRI at six weeks."
    - "A patient whose score fell from 38 to 17 would count as a responder in this trial but not as being in remission."
    - "Twice as many randomised patients were left out of the analysis in the augmentation group as in the other one."
    - "The augmentation patients put on roughly four pounds on average, and three quarters of those analysed did not reach remission."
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
    - "The average enterprise customer pays eighty times what the average small-business customer pays in recurring revenue."
    - "Total recurring revenue grew by exactly a quarter, and the slower-growing segment brought in more of the new-customer money."
    - "At the present rate of burn the cash lasts a year and a half, and there are no borrowings to repay."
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
    - "A 10 kg child in the ear infection study takes 450 mg of amoxicillin at each active dose, regardless of the arm."
    - "The five-day amoxicillin course in Study 1 delivers more drug per kilogram overall than the seven-day course in Study 2."
    - "Only one of the four arms uses a macrolide, and its whole course comes to 30 mg per kilogram of body weight."
    - "No child is the right age for both studies at the same time, and none of the regimens involves an injection."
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
    - "The fastest case got through 30 million operations in its five minutes, without a single error being logged."
    - "The B-tree at its leanest used more memory than the log-structured engine did at its heaviest."
- id: card-acquiring-rate-card
  messages:
    - user: |-
        Merchant pricing sched. B, USD, per transaction unless stated
        Starter: monthly 0; card-present 2.6% + 0.10; online 2.9% + 0.30; chargeback 20; payout T+2
        Growth: monthly 49; card-present 2.2% + 0.10; online 2.5% + 0.30; chargeback 15; payout T+1
        All plans: cross-border +1.0%; FX +1.5%; ACH 0.8%, cap 5.00; refunds: original fee retained; min term: none; PCI fee: none

        Which plan is cheaper, and when?
  replies:
    - "Growth only pays for itself on processing fees once card sales pass 12,250 dollars a month, whether they are online or in person."
    - "A bank transfer of 10,000 dollars costs the merchant no more than one of 625 dollars, regardless of plan."
    - "On a five-dollar domestic online sale, a Starter merchant loses nearly 9% of the price in fees."
    - "Refunding a customer in full never gets the processing fee back for the merchant, on the paid plan or the free one."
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
    - "A haemoglobin of 95 g/L is good enough for the primary trial but not the secondary, other things being equal."
    - "A man previously given docetaxel and olaparib would be turned away by both studies, though for a different reason in each."
    - "Genetic status is not a condition of entry for the trial that refuses all men with brain metastases."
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
    - "The bank holds more core equity than a year ago, and its core equity ratio has fallen by a full percentage point."
    - "Credit-impaired loans went up in amount but down as a share of the loan book, to one euro in forty."
    - "Common equity at the latest date exceeds what is required by 1.8 billion euros, with the buffers counted in."
    - "Liquidity coverage weakened by ten points over the year, though liquid assets still cover a month's net outflows one and a half times."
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
    - "The responder rate on the top dose was exactly double the placebo rate, with the lower dose in between at 40%."
    - "Even the best-performing group was still averaging more than five migraine days a month by the last four weeks measured."
    - "No disability score is available for any of the 570 patients analysed, although one was among the secondary outcomes."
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
    - "An ALT reading of 180 U/L, although well above normal, would not by itself keep someone out of FIRST-START."
    - "Pregnancy is the only exclusion that appears word for word on both lists, and only one study is open to 17-year-olds."
    - "Testing positive for hepatitis B surface antigen disqualifies a candidate from the study of already treated patients but not from the other."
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
    - "The gap between arms is nearly the same in both studies, at 15 points in QUIT-A and 14 points in QUIT-B."
    - "Even the worse arm of the drug study had a higher quit rate than the better arm of the pregnancy study."
    - "Someone pregnant who smokes a pack of twenty each week smokes enough for QUIT-B but not QUIT-A."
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
    - "Raised potassium and high blood pressure were both proportionally commoner on the intravenous drug than on the oral one."
    - "Vomiting was equally likely in either cohort, and the death rates differ by less than half a percentage point."
    - "Not one of the patients given erythropoietin had a seizure during the year that they were on treatment."
- id: fund-fee-terms-side-by-side
  messages:
    - user: |-
        Kestrel Macro LP: mgmt 1.5% NAV; incentive 20%, no hurdle, HWM applies; lock-up 12 mo hard; redemptions quarterly, 90 d notice; investor gate 25% of original holding per quarter; min USD 2m
        Alder Credit LP: mgmt 1.0% NAV; incentive 15% over 6% hard hurdle, HWM applies; no lock-up; 3% redemption fee in first 12 mo; redemptions monthly, 45 d notice; no gate; min USD 5m

        Explain a practical difference in the terms.
  replies:
    - "In a year that returns 5% and sets a new high, only Kestrel collects any performance fee from its investors."
    - "Even after the lock-up ends, it takes at least four redemption dates to get an entire holding out of the macro fund."
    - "At each fund's minimum ticket, the one with the lower management rate charges 20,000 dollars more a year in management fees."
    - "Pulling five million out of Alder after eight months is allowed, at a cost of 150,000 dollars in redemption fees."
