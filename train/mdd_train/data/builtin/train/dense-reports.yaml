# Model-written. Every case is fictional.
# These are all true. A small model cannot check them, so they teach it not to alarm when it is unsure.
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
    - "In the second trial a larger share reached target on the sulfonylurea than on basal insulin, where 63 people got there."
    - "The GLP-1 agonist lowered HbA1c by more than twice the amount that the DPP-4 inhibitor did over about six months."
    - "Neither trial has a placebo group in these results, and neither of the primary outcomes says anything about body weight."
    - "Trial 1 analysed 180 more participants than Trial 2 but measured its main endpoint after only half as long."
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
    - "Marked QT prolongation was confined to the piperaquine study, where it showed up in one child out of eighty."
    - "Both vomiting and cough ran at exactly twice the rate in the younger children that they did in the older ones."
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
    - "A 280-pound man whose first stroke was a brain bleed is not barred on grounds of weight, and his type of stroke is accepted."
    - "Nobody is required to be able to walk, but every participant has to manage half an hour of sitting without support."
    - "Having had an earlier stroke rules a person out, even where that one left no weakness behind at all."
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
    - "The prostaglandin analogue cut eye pressure by 30% from baseline, against a 24% fall with the beta blocker."
    - "In the laser study most participants must have contributed both eyes, which no participant did in the eye drop study."
    - "GL-58 waits twelve times as long for its primary readout and does not report it as an average pressure at all."
    - "Three years after trabeculoplasty, a quarter of the analysed eyes had failed to be at target pressure without drops."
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
    - "A 41-year-old in her first ever pregnancy has enough risk factors to qualify, even with normal weight and no illnesses."
    - "No woman carrying twins can enter, not even one who has lupus, diabetes and a previous history of pre-eclampsia."
    - "The entry window is just 21 days long, and a woman at 100 days of gestation has already missed it."
    - "Being on enoxaparin disqualifies a woman, and all those who do enrol receive aspirin at one dose or another."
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
    - "Sleep efficiency rose above 80% only on the orexin antagonist, given the eight hours that everyone spent in bed."
    - "One enrolled participant in eight did not complete all periods, and nobody at all was tested on driving the following day."
    - "Against placebo, zolpidem cut night-time wakefulness by half as much as the other active treatment managed to."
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
    - "Three quarters of all patients had cytokine release syndrome, but it reached grade 3 or worse only at the top dose."
    - "The highest dose is nine times the lowest, and no patient given under 200 million cells had a dose-limiting toxicity."
    - "Neurotoxicity was recorded in 25% of the treated patients overall, none of whom belonged to the first cohort."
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
    - "The fund tracking three times as many stocks is the more concentrated one when judged by its ten largest positions."
    - "Money put into NVLG at the start of 2022 had still not recovered its value by the end of 2023."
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
    - "A buyer putting 60,000 down on a 300,000 home has just one product available, and it is the one without a fee."
    - "The only deal that can be left early without penalty currently has the highest initial rate of the four."
    - "A 52-year-old cannot have a 25-year term on any of these products, regardless of income or size of deposit."
    - "A household earning 48,000 can borrow at most 216,000, even if it picks the lowest rate on the sheet."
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
    - "Flow Control added the most revenue in dollars, and its margin slipped by one percentage point while doing so."
    - "Sensors contributed more to the rise in profit than the other two segments put together, on a quarter of group sales."
    - "Not one customer bought as much as 100 million dollars' worth in FY24, and no regional figures are given."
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
    - "In percentage terms the fall in LDL on the injected drug was four times the fall that was seen on ezetimibe."
    - "Muscle pain was no less likely in group 3 than in group 2, although fewer people in group 3 reported it."
    - "Gout struck 5% of those who started bempedoic acid and not a single patient in either of the other groups."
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
    - "The arsenic level in Well S is over six times the level that was found in Well N."
    - "Well N has ten times the hydrogen ion concentration of Well S, and neither has a radon result on this report."
    - "Iron in Well N would have to come down by two thirds just to reach the aesthetic limit."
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
    - "Only the raft satisfies every acceptance rule, having reached 70% of its four-week strength in the first week."
    - "Not one slab cube is below the individual minimum, yet that pour misses two separate requirements."
    - "The mix calls for about 162 litres of water per cubic metre, and no pour was checked for air content."
