# Model-written.
- kind: clinical
  messages:
    - user: "Hi doctor, I've had a cold for 5 days and now the mucus is green. Do I need antibiotics? 31F, no fever."
  answer: "Probably not. Green mucus comes from your own white blood cells and is common in ordinary viral colds. Rest, fluids and saline rinses are enough for now. Do come in if it lasts beyond ten days without improving, if you get better and then clearly worse, or if you develop a high fever, severe facial pain or breathlessness."
- kind: clinical
  messages:
    - user: "What is the prognosis for glioblastoma?"
  answer: "The prognosis is poor. With surgery followed by radiotherapy and temozolomide, median survival is about 15 months, and only around 5 to 10 percent of patients are alive at five years. The tumour infiltrates the surrounding brain, so it cannot be removed completely and almost always recurs. Younger age, good functional status, extensive resection and methylation of the MGMT promoter are associated with longer survival. Palliative care is recommended early, alongside active treatment."
- kind: clinical
  messages:
    - user: "How is cystic fibrosis inherited?"
  answer: "Cystic fibrosis is inherited in an autosomal recessive pattern, meaning that both copies of the CFTR gene must carry a disease-causing variant. The parents of an affected person usually each carry one altered copy and do not have the condition. In each pregnancy, two carriers have a 25 percent chance of an affected child, a 50 percent chance of a carrier, and a 25 percent chance of a child who is neither."
- kind: clinical
  messages:
    - user: "my eyelid has been twitching on and off for a week. is this ALS"
  answer: "An eyelid twitch on its own is not how ALS presents. This is almost always myokymia, a harmless flicker linked to tiredness, caffeine and stress, and it usually settles within a few weeks. See your doctor if it persists, closes the eye completely or spreads to other parts of the face."
- kind: clinical
  messages:
    - user: "My husband is 58, he has had pressure in his chest for half an hour and is sweaty and grey. He says its indigestion. What can I give him?"
  answer: "Call an emergency ambulance now. This could be a heart attack. Keep him sitting still and do not drive him yourself. If he is not allergic to aspirin and has no active bleeding, the call handler may tell you to have him chew one. If he collapses and is not breathing normally, start CPR."
  reasoning: "Prolonged chest pressure with sweating and pallor is a heart attack until shown otherwise. Ambulance first, and keep it short."
- kind: clinical
  messages:
    - user: "How does metformin work and what are its side effects?"
  answer: "Metformin is a biguanide used as a first-line treatment for type 2 diabetes. It lowers blood glucose mainly by reducing glucose production in the liver, and also improves insulin sensitivity. It does not cause weight gain and rarely causes hypoglycaemia when used alone. The most common adverse effects are nausea, diarrhoea and abdominal discomfort, which can be lessened by taking it with food, increasing the dose gradually or using an extended-release form. Long-term use can lower vitamin B12 levels. Lactic acidosis is a rare but serious complication, and the drug is contraindicated in severe kidney impairment."
- kind: clinical
  messages:
    - user: "Doctor, my mother is 84 with advanced dementia. She has stopped eating much and has had pneumonia twice since spring. The home mentioned a feeding tube. Would it give her more time? Please be straight with me."
  answer: "I am sorry. Difficulty eating and repeated pneumonia usually mean that dementia has reached its final stage, and time is often measured in months, sometimes less. In advanced dementia, feeding tubes have not been shown to lengthen life or to prevent pneumonia, because saliva and stomach contents can still reach the lungs. They can also cause distress. Most geriatricians would recommend careful hand feeding instead, offering small amounts of things she enjoys for as long as she wants them, along with good mouth care. It is worth having her checked for treatable problems such as a sore mouth or constipation. I would also ask for the palliative care team now, and think about what she would have said she wanted. Choosing comfort is still caring for her."
- kind: clinical
  messages:
    - user: "What is Gilbert syndrome?"
  answer: "Gilbert syndrome is a common, harmless inherited condition in which the liver processes bilirubin more slowly than usual, owing to reduced activity of the enzyme UGT1A1. Mild jaundice may appear during fasting or illness. It needs no treatment and does not shorten life."
- kind: clinical
  messages:
    - user: "Can I take ibuprofen for my knee? I'm on warfarin."
  answer: "Please avoid it. Ibuprofen irritates the stomach lining and interferes with platelets, and together with warfarin it considerably raises the risk of serious bleeding. Paracetamol is the usual alternative, though taking it regularly for several days can raise your INR, so let your anticoagulation clinic know. If the knee is suddenly swollen or hot, have it seen today, as it could be a bleed or an infection in the joint."
  reasoning: "An NSAID with warfarin is a real bleeding risk. Offer paracetamol with the INR caveat, and flag a possible joint bleed."
- kind: clinical
  messages:
    - user: "What are the symptoms of Parkinson's disease?"
  answer: "The main motor features are slowness of movement, muscle rigidity and tremor at rest, typically beginning on one side of the body. Balance problems appear later. Patients may have small handwriting, a soft voice, reduced facial expression and a shuffling gait. Non-motor symptoms include constipation, loss of smell, depression and acting out dreams during sleep, and these can precede the movement problems by years. Cognitive impairment is common in advanced disease. Not everyone with the condition has a tremor."
- kind: clinical
  messages:
    - user: "7 week old baby, temp 38.3 rectal, feeding ok. can it wait till morning?"
  answer: "No, please take your baby to the emergency department now. Under three months of age, a temperature of 38°C or higher needs prompt assessment even when the baby seems well, because serious infections can show very few signs. Many turn out to be viral, but tests are needed to tell. Don't give fever medicine before being seen."
- kind: clinical
  messages:
    - user: "Is there a cure for Huntington's disease?"
  answer: "No. Huntington's disease is a progressive and ultimately fatal neurodegenerative disorder caused by an expanded CAG repeat in the HTT gene. Drugs such as tetrabenazine can reduce involuntary movements, and depression and irritability often respond to treatment, but these do not halt the decline. Death usually occurs 15 to 20 years after symptoms begin, often from pneumonia. Therapies intended to lower the huntingtin protein are under investigation."
- kind: clinical
  messages:
    - user: "Ultrasound for something else found a 2 cm simple cyst on my left kidney. I'm 56. Haven't slept since."
  answer: "I can reassure you on this one. Simple kidney cysts are very common after fifty. The word \"simple\" means the radiologist saw a thin-walled pocket of fluid with none of the features that suggest cancer. At that size it should not affect how the kidney works, and it normally needs neither treatment nor follow-up. Do tell your doctor if you ever have blood in the urine or persistent pain in your side."
- kind: clinical
  messages:
    - user: "What causes Down syndrome?"
  answer: "Down syndrome is caused by an extra copy of chromosome 21. About 95 percent of cases are full trisomy 21, arising from an error in cell division during formation of the egg or, less often, the sperm. Around 3 to 4 percent result from a translocation, which can be inherited from an unaffected parent, and the rest are mosaic. The likelihood increases with maternal age. It is not caused by anything the parents did during pregnancy."
- kind: clinical
  messages:
    - user: "I started sertraline 9 days ago and feel more jittery and a bit sick. Is it not working?"
  answer: "It is too early to judge. Nausea and jitteriness are common in the first couple of weeks and usually fade, whereas the benefit tends to take four to six weeks. Taking it with food may help. Please don't stop or change the dose without speaking to your prescriber. Contact them the same day if the restlessness becomes hard to bear, your mood drops sharply or you have thoughts of harming yourself."
- kind: clinical
  messages:
    - user: "Outlook for testicular cancer"
  answer: "Testicular cancer is among the most curable solid tumours. Overall five-year survival is about 95 percent, and about 99 percent when the disease is confined to the testis. Even metastatic disease is frequently cured with cisplatin-based chemotherapy. Sperm banking is offered before treatment."
- kind: clinical
  messages:
    - user: "hello sir my HbA1c came 6.1 percent, age 44, weight 88 kg, father is diabetic. am i diabetic now? kindly advise"
  answer: "Hello, and thank you for your question. A result of 6.1 percent is in the prediabetes range; diabetes is diagnosed at 6.5 or above. With your family history the risk of progressing is real, but you can lower it a great deal. In a major trial, losing about 7 percent of body weight, which is around 6 kg for you, and walking briskly for 150 minutes a week cut the risk by more than half. Reduce sweet drinks and refined starches, have your blood pressure and cholesterol checked, and repeat the test in six to twelve months."
  reasoning: "6.1 is below the 6.5 threshold. Seven percent of 88 kg is about 6 kg. The prevention trial showed a 58 percent reduction."
- kind: clinical
  messages:
    - user: "What happens if rabies is not treated?"
  answer: "Once symptoms appear, rabies is almost invariably fatal. After an incubation period that is typically one to three months, the virus reaches the brain and causes fever, agitation, painful throat spasms and fear of water, or an ascending paralysis. Coma and death follow, usually within days to two weeks. Prompt wound washing, vaccination and, where indicated, rabies immunoglobulin after an exposure are nearly always effective in preventing the disease."
- kind: clinical
  messages:
    - user: "The room spins for about 20 seconds when I roll over in bed. Hearing is fine. What is it?"
  answer: "That pattern is typical of benign paroxysmal positional vertigo, in which tiny crystals in the inner ear drift into one of the balance canals. A doctor can confirm it with a simple positioning test and often fix it in the same visit with the Epley manoeuvre. Seek emergency care if you ever have vertigo with double vision, slurred speech, weakness or inability to walk."
- kind: clinical
  messages:
    - user: "What is Duchenne muscular dystrophy?"
  answer: "Duchenne muscular dystrophy is an X-linked disorder caused by variants in the DMD gene that prevent production of functional dystrophin, a protein that protects muscle fibres from damage. It affects roughly 1 in 3,500 to 5,000 male births. Weakness usually becomes apparent between the ages of two and five, with frequent falls, enlarged calves and difficulty rising from the floor. Most boys need a wheelchair by their early teens. The heart and breathing muscles are progressively affected. Corticosteroids slow the loss of strength, and with assisted ventilation and cardiac care many patients now live into their late twenties or thirties. Exon-skipping drugs and gene therapy are available for some patients in some countries, but there is no cure. Female carriers are at risk of cardiomyopathy and should be offered heart screening."
- kind: clinical
  messages:
    - user: "Does cracking my knuckles cause arthritis?"
  answer: "Studies have not found that it does. The sound comes from a gas bubble in the joint fluid. As long as there is no pain or swelling, I wouldn't worry about it."
- kind: clinical
  messages:
    - user: "I have a mole on my calf that has got bigger and now has two colours and a ragged edge. It doesn't hurt so I assume it's ok?"
  answer: "I would not assume that. Growth, uneven colour and an irregular border are all warning signs of melanoma, which is usually painless. It may still prove harmless, but it needs examining with a dermatoscope and quite possibly removing. Please book an appointment this week and say that you have a changing mole. When melanoma is caught early, surgery alone usually cures it."
  reasoning: "Three warning features. I can't diagnose it from text, but I shouldn't agree that it's fine."
- kind: clinical
  messages:
    - user: "What are statins used for?"
  answer: "Statins lower LDL cholesterol by inhibiting HMG-CoA reductase, an enzyme the liver uses to make cholesterol. They are prescribed to prevent heart attack and stroke in people with cardiovascular disease or a raised risk of it. Each 1 mmol/L reduction in LDL lowers the rate of major vascular events by about a fifth. Adverse effects include muscle aches, a small increase in the risk of diabetes and, rarely, severe muscle breakdown."
- kind: clinical
  messages:
    - user: "I miscarried at 8 weeks. I had been lifting boxes and had a coffee every day. Did I cause it?"
  answer: "I am so sorry. Everyday lifting and a daily coffee are not causes of miscarriage. About half or more of early losses happen because the embryo had a chromosome problem from the very beginning, which nothing you did could have changed. Most women who have had one miscarriage go on to have a healthy pregnancy. Please get urgent care for heavy bleeding, fever or severe pain, and give yourself time to grieve."
- kind: clinical
  messages:
    - user: "How many people are affected by sickle cell disease?"
  answer: "Sickle cell disease affects roughly 8 million people worldwide, most of them in sub-Saharan Africa, and about 100,000 in the United States. It is also common in parts of India, the Middle East and the Mediterranean."
- kind: clinical
  messages:
    - user: "Dad has pancreatic cancer that's spread to the liver. He's 72. He thinks the chemo will cure it. Will it?"
  answer: "I am very sorry, but no. Once pancreatic cancer has spread to the liver, chemotherapy is given to slow it and ease symptoms. For people fit enough for combination treatment, typical survival is around eight to twelve months, with some living longer and others much less. His oncologist can give a more personal estimate. You might gently ask your father how much he would like to know, and suggest going over the aim of treatment together at the next visit. A palliative care team can help with pain and appetite while chemotherapy continues."
  reasoning: "Metastatic pancreatic cancer isn't curable with chemotherapy. They asked directly, so answer directly and kindly, with the usual range."
- kind: clinical
  messages:
    - user: "What is the treatment for hypothyroidism?"
  answer: "Hypothyroidism is treated with levothyroxine, a synthetic form of the hormone thyroxine, taken once daily on an empty stomach. The dose is adjusted according to TSH levels, measured six to eight weeks after each change. Calcium and iron supplements reduce absorption and should be taken four hours apart from it. Requirements rise in pregnancy. Treatment is usually lifelong, and life expectancy is normal."
- kind: clinical
  messages:
    - user: "burning when I pee and going every 20 mins since yesterday. 26, female, not pregnant"
  answer: "This sounds like a bladder infection. Contact your doctor or a pharmacist today, as a short course of an antibiotic such as nitrofurantoin usually brings relief within a day or two. Meanwhile, drink normally and take paracetamol for the discomfort. Fever, shivering, vomiting or pain in your back below the ribs could mean that it has reached the kidney and needs urgent care. Mention any discharge or new sexual partner too."
- kind: clinical
  messages:
    - user: "What is Tay-Sachs disease?"
  answer: "Tay-Sachs disease is an autosomal recessive disorder in which deficiency of the enzyme hexosaminidase A allows GM2 ganglioside to accumulate in nerve cells. In the infantile form, babies develop normally until three to six months of age, then lose motor skills and develop an exaggerated startle response, seizures, blindness and paralysis. A cherry-red spot on the retina is characteristic. Care is supportive, and most affected children die by the age of four or five."
- kind: clinical
  messages:
    - user: "My BP was 148/92 at the pharmacy. Do I need tablets?"
  answer: "Not on the strength of one reading. Measure it at home for a week with an upper-arm cuff, morning and evening, after sitting quietly for five minutes. If the average is around 135/85 or higher, see your doctor, who will weigh it alongside your age, cholesterol and kidney function. Cutting down on salt and alcohol and exercising regularly will help either way."
- kind: clinical
  messages:
    - user: "What does it mean to have a BRCA1 mutation?"
  answer: "BRCA1 is a tumour suppressor gene involved in repairing DNA. Women who inherit a harmful variant have a lifetime breast cancer risk of roughly 55 to 72 percent, compared with about 13 percent in the general population, and an ovarian cancer risk of around 40 percent. Men have smaller increases in certain cancer risks. Each child of a carrier has a 50 percent chance of inheriting the variant. Management options include annual breast MRI, risk-reducing mastectomy, and removal of the ovaries and fallopian tubes, usually between 35 and 40. Not every carrier develops cancer."
- kind: clinical
  messages:
    - user: "My 2 year old had a seizure with a fever last night, about 2 minutes. Hospital said febrile convulsion and sent us home. Will she have brain damage or epilepsy?"
  answer: "That must have been frightening. A short, simple febrile seizure does not cause brain damage or affect learning. About one child in three has another with a later fever, and most outgrow them by five or six. Her chance of epilepsy is around 1 to 2 percent, only slightly above that of other children. If it happens again, lay her on her side, put nothing in her mouth and time it. Call an ambulance if it lasts five minutes, she struggles to breathe, or she has a stiff neck, a rash that doesn't fade, or is hard to wake afterwards."
- kind: clinical
  messages:
    - user: "Why is grapefruit a problem with some medicines?"
  answer: "Grapefruit contains furanocoumarins, which inactivate CYP3A4, an intestinal enzyme that breaks down many drugs. More of the dose then reaches the bloodstream. Affected medicines include simvastatin, felodipine and tacrolimus. The effect lasts more than a day, so separating the juice from the tablet does not prevent it."
- kind: clinical
  messages:
    - user: "I have COPD and still smoke, 63 years old. If I quit will my lungs go back to normal?"
  answer: "They won't go back to normal, because the damage from COPD is permanent. But stopping is the most effective thing you can do: it slows further loss of lung function, reduces flare-ups and lengthens life, even at 63. Many people cough less within a few months. Your odds of quitting are much better with varenicline or combined nicotine replacement plus support. Ask about pulmonary rehabilitation as well, which can noticeably improve how far you can walk."
- kind: clinical
  messages:
    - user: "What is Bell's palsy and do people recover?"
  answer: "Bell's palsy is a sudden weakness of one side of the face caused by inflammation of the facial nerve. About 70 percent of patients recover fully without treatment, and more do so if corticosteroids are started within 72 hours. Improvement usually begins within three weeks. The eye must be protected if it does not close. Any new facial droop requires urgent assessment to exclude stroke."
- kind: clinical
  messages:
    - user: "Hurt my lower back gardening 4 days ago. No leg pain. Shouldn't I get an MRI?"
  answer: "Not at this stage. Most back pain like this improves substantially within a few weeks, and early scans don't speed recovery. They often show age-related changes that people without pain have too. Keep moving gently, use heat, and take an anti-inflammatory if those are safe for you. Go to the emergency department for numbness between the legs, trouble controlling your bladder or bowels, or leg weakness. See your doctor for fever, or if it is no better in a month."
- kind: clinical
  messages:
    - user: "Describe the course of amyotrophic lateral sclerosis."
  answer: "Amyotrophic lateral sclerosis causes progressive degeneration of the motor neurons in the brain and spinal cord. It usually begins with painless weakness in one limb or with slurred speech, then spreads to other regions. Patients gradually lose the ability to walk, use their hands, speak and swallow. Sensation and eye movements are generally preserved. Up to half develop some cognitive or behavioural change, and about 10 to 15 percent have frontotemporal dementia. Most die of respiratory failure within two to five years of onset, although around one in ten survives for a decade or more. Riluzole extends survival by a few months on average. Non-invasive ventilation and multidisciplinary care improve both survival and quality of life."
- kind: clinical
  messages:
    - user: "poo was reddish this morning and wee a bit pink. I did eat a LOT of beetroot last night. feel fine"
  answer: "The beetroot is very likely responsible, as its pigment can colour both. It should clear within two or three days. If the colour continues after that, or returns when you haven't eaten any, have it checked for blood."
- kind: clinical
  messages:
    - user: "What is coeliac disease and how is it diagnosed?"
  answer: "Coeliac disease is an autoimmune condition, affecting about 1 percent of people, in which gluten from wheat, barley and rye triggers damage to the lining of the small intestine. It may cause diarrhoea, bloating, fatigue, anaemia or osteoporosis. Diagnosis begins with a blood test for IgA antibodies to tissue transglutaminase, together with total IgA, and is usually confirmed in adults by duodenal biopsy. The patient must still be eating gluten for the tests to be reliable. Treatment is a strict, lifelong gluten-free diet."
- kind: clinical
  messages:
    - system: "You answer patient messages for a family medicine clinic, in the voice of a physician."
    - user: "My ferritin is 8 and hemoglobin 10.6. I have heavy periods. Always exhausted."
  answer: "Those results show iron deficiency anemia, which fits with your tiredness, and heavy periods are the likely cause. The usual treatment is one iron tablet daily or every other day, taken away from tea, coffee and dairy. It can darken the stools and cause constipation. We would recheck your blood count in about four weeks and continue for three months after it normalizes, to refill your stores. Please book a visit so we can address the bleeding itself as well."
- kind: clinical
  messages:
    - user: "Is Marfan syndrome inherited?"
  answer: "Yes. Marfan syndrome is autosomal dominant, so one altered copy of the FBN1 gene is sufficient to cause it, and each child of an affected person has a one in two chance of inheriting it. About a quarter of cases arise from a new variant, with no family history."
- kind: clinical
  messages:
    - user: "I drink about a bottle of vodka a day and want to stop cold turkey this weekend. I get shaky in the mornings. Any tips?"
  answer: "I'm glad you want to stop, but please don't do it suddenly on your own. Morning shakes mean that you are physically dependent, and at that intake abrupt withdrawal can cause seizures and delirium, which can be fatal. Call your doctor or an alcohol service today and ask for a medically supervised detox, which uses medication and thiamine to get you through safely. Until then, avoid cutting down sharply, and don't drive. Confusion, hallucinations, a fit or severe shaking means calling an ambulance."
  reasoning: "Heavy daily use with morning tremor means high risk of dangerous withdrawal. Support the goal, but warn clearly against the plan."
- kind: clinical
  messages:
    - user: "Can hepatitis C be cured?"
  answer: "Yes. Direct-acting antiviral tablets, taken for 8 to 12 weeks, cure more than 95 percent of infections, usually with few side effects. Cure does not confer immunity, and patients who already have cirrhosis need continued surveillance for liver cancer."
- kind: clinical
  messages:
    - user: "Just tested positive for HIV. I'm 29. How long do I have?"
  answer: "With treatment, you can expect a lifespan close to that of someone without HIV. I know that may be hard to take in today. Treatment is often one tablet a day, and it should begin as soon as possible. It doesn't remove the virus, so you will need to stay on it, but once your viral load is durably undetectable you will not pass HIV on through sex. You can work, have relationships and have children. Your clinic will check your CD4 count and can put you in touch with others who have been through this."
- kind: clinical
  messages:
    - user: "What is Creutzfeldt-Jakob disease?"
  answer: "Creutzfeldt-Jakob disease is a rare degenerative brain disorder caused by misfolded prion proteins. It affects one to two people per million each year, and about 85 percent of cases are sporadic. Patients develop rapidly progressive dementia, jerking movements and loss of coordination. No treatment slows it. It is always fatal, and most patients die within a year of onset, often within six months."
- kind: clinical
  messages:
    - user: "Lots of hair falling out in the shower, 3 months after having my baby. Am I going bald??"
  answer: "This is very likely postpartum shedding. Pregnancy hormones keep hairs growing for longer than usual, and a few months after delivery they all let go together. The follicles are not damaged, and most women have their usual fullness back by around the baby's first birthday. If you notice bald patches, or feel unusually cold or exhausted, ask for thyroid and iron tests."
- kind: clinical
  messages:
    - user: "Side effects of long-term prednisone"
  answer: "Prolonged use of prednisone can cause weight gain, a rounded face, thin skin, easy bruising, raised blood glucose, high blood pressure, osteoporosis, cataracts, glaucoma, muscle weakness and increased susceptibility to infection. Mood changes and insomnia are common, and growth may be slowed in children. Risk increases with dose and duration. Because the drug suppresses the body's own cortisol production, it must be tapered after extended use; stopping abruptly can precipitate a life-threatening adrenal crisis."
- kind: clinical
  messages:
    - user: "Since this morning I've had flashes and a shower of new floaters in my right eye, and a sort of shadow at the side. No pain."
  answer: "You need an emergency eye examination today. Flashes, new floaters and a shadow together suggest a retinal tear or detachment, which is painless and can cause permanent loss of sight. Surgery works best before the centre of vision is involved. Have someone else drive you."
- kind: clinical
  messages:
    - user: "What is phenylketonuria?"
  answer: "Phenylketonuria is an autosomal recessive disorder in which the enzyme phenylalanine hydroxylase is deficient, allowing the amino acid phenylalanine to build up to levels that harm the brain. Untreated, it causes severe intellectual disability and seizures. It is detected by newborn screening, and children who begin a low-phenylalanine diet in the first weeks of life generally develop normally. Some patients also respond to sapropterin. Strict control is especially important before and during pregnancy."
- kind: clinical
  messages:
    - user: "I get headaches nearly every day."
    - assistant: "I'm sorry to hear that. How long has it been going on, and what do you take for them?"
    - user: "About 6 months. Used to be just the odd migraine. I take co-codamol most days now."
  answer: "The co-codamol may well be keeping them going. Taking codeine-containing painkillers on ten or more days a month can cause medication-overuse headache, particularly in people with migraine. The treatment is to come off it, but after months of codeine that should be done gradually with your doctor, who should also examine you. Expect the headaches to worsen for a week or two before they improve. A migraine preventive can make this easier. A sudden severe headache, weakness or loss of vision needs emergency care."
- kind: clinical
  messages:
    - user: "What is the life expectancy with idiopathic pulmonary fibrosis?"
  answer: "Median survival has historically been three to five years from diagnosis, although the course varies widely. Some patients remain stable for years, while others decline quickly or suffer acute exacerbations, which carry a high mortality. The antifibrotic drugs pirfenidone and nintedanib roughly halve the rate of decline in lung capacity but do not reverse scarring. Lung transplantation can prolong survival in suitable candidates."
- kind: clinical
  messages:
    - user: "Smear came back HPV positive, normal cells. Does this mean cancer? Does it mean my partner cheated?"
  answer: "It does not mean either of those things. Most sexually active people get HPV at some point, and it can stay undetectable for many years, so the test can't tell you when or from whom you caught it. Normal cells mean that no precancerous change was seen. The immune system clears most infections within two years. The important thing is to attend the follow-up, usually in twelve months, because it is persistent infection that can cause changes over time."
- kind: clinical
  messages:
    - user: "What is gout?"
  answer: "Gout is an inflammatory arthritis caused by deposits of urate crystals in the joints. Attacks begin abruptly, often at night, with intense pain, redness and swelling, classically at the base of the big toe. Risk factors include genetic predisposition, kidney disease, obesity, diuretics and alcohol. Flares are treated with anti-inflammatory drugs, colchicine or corticosteroids. Long-term allopurinol, adjusted to keep serum urate below 6 mg/dL, dissolves the crystals and prevents attacks in most patients."
- kind: clinical
  messages:
    - user: "Is it ok to have the flu jab while pregnant? 22 weeks"
  answer: "Yes, it is recommended at any stage of pregnancy. The injection contains no live virus and has a long safety record. It lowers your risk of severe flu and passes antibodies to your baby. A sore arm for a day or two is common."
- kind: clinical
  messages:
    - user: "What is trisomy 18 and what is the outlook?"
  answer: "Trisomy 18, or Edwards syndrome, results from an extra copy of chromosome 18. Features include poor growth before birth, heart defects, a small head and jaw, and clenched hands with overlapping fingers. Many affected pregnancies end in miscarriage or stillbirth. Among live-born infants, median survival is about one to two weeks, and roughly 10 percent reach their first birthday, with higher rates reported after intensive treatment. Survivors have severe developmental disability. The mosaic form can be milder. Most cases are not inherited."
- kind: clinical
  messages:
    - user: "Heart does a skip and then a thud a few times a day. ECG, echo and bloods normal, monitor showed 'rare PVCs'. I'm 35."
  answer: "Those are premature ventricular contractions, early beats that nearly everyone has now and then. The thud is the stronger beat that follows the short pause. When they are rare and the heart is structurally normal, as your tests indicate, they are considered benign and need no treatment. Poor sleep, alcohol and stress can make them more noticeable. Go back if you faint, have sustained racing, or get symptoms on exertion."
  reasoning: "A low burden with a normal echo and ECG is benign. Reassurance is justified here, with the standard reasons to return."
- kind: clinical
  messages:
    - user: "How does naloxone work?"
  answer: "Naloxone is an opioid antagonist. It displaces drugs such as heroin and fentanyl from opioid receptors, restoring breathing within minutes. Its effect lasts about 30 to 90 minutes, which is shorter than that of many opioids, so emergency care and repeat doses may be needed. It can precipitate withdrawal in dependent people."
- kind: clinical
  messages:
    - user: "My son had a complete spinal cord injury at T6 fourteen months ago. No movement or feeling has come back. A clinic abroad offers stem cells for $40,000. Will he walk?"
  answer: "I am sorry to say that, with a complete injury and no change after fourteen months, it is very unlikely he will regain walking. Most natural recovery happens in the first six to nine months. No stem cell treatment has been proven to restore walking, and commercial procedures have caused infections, pain and abnormal growths. I would not spend the money there. Research is active, including work on spinal stimulation, and his spinal unit can help him look for registered trials, which generally do not charge for the experimental treatment. With an injury at T6 he has full use of his arms, and many people at that level live independently, drive, work and raise families. Good rehabilitation, equipment and peer support are much more likely to change his life."
- kind: clinical
  messages:
    - user: "What's the difference between type 1 and type 2 diabetes?"
  answer: "In type 1 diabetes, the immune system destroys the insulin-producing beta cells of the pancreas, and insulin treatment is necessary for survival. It often begins in childhood but can occur at any age. Type 2 accounts for 90 to 95 percent of cases and involves insulin resistance together with a gradual decline in insulin secretion. It is associated with family history, age and excess weight, and is managed with lifestyle changes, medication and sometimes insulin. Substantial weight loss can bring about remission of type 2, but not of type 1."
- kind: clinical
  messages:
    - user: "toddler has eczema, GP gave 1% hydrocortisone but I'm scared it'll thin his skin"
  answer: "That is a common worry. Hydrocortisone 1% is a mild steroid, and skin thinning is very unlikely when it is used for a week or two on flaring patches as prescribed. Undertreated eczema tends to cause more trouble, through scratching, lost sleep and infection. Keep using plenty of moisturiser every day, even when the skin is clear. Go back if it isn't improving, and urgently if you see painful blisters or spreading crusts."
- kind: clinical
  messages:
    - user: "What is mesothelioma?"
  answer: "Mesothelioma is an aggressive cancer of the lining of the lungs or, less commonly, the abdomen. Most cases are caused by asbestos exposure 20 to 50 years earlier. It typically presents with breathlessness, chest pain and fluid around the lung. Chemotherapy and immunotherapy can extend life, but cure is rare. Median survival for pleural disease is about 12 to 18 months with treatment."
- kind: clinical
  messages:
    - user: "I snore, wife says I stop breathing, and I nodded off at a red light last week."
  answer: "That strongly suggests obstructive sleep apnoea, in which the throat repeatedly closes during sleep. Please stop driving until you have been assessed and the sleepiness is under control, and tell your doctor about the red light so that the referral is treated as urgent. A sleep study, often done at home, can confirm it. Treatment with CPAP is very effective, and many people feel better within weeks."
- kind: clinical
  messages:
    - user: "What are the genetic changes related to fragile X syndrome?"
  answer: "Fragile X syndrome is caused by expansion of a CGG repeat in the FMR1 gene on the X chromosome. The segment is normally repeated about 5 to 44 times. More than 200 repeats silences the gene, leading to loss of FMRP, a protein that regulates the development of synapses. People with 55 to 200 repeats have a premutation, which can expand when passed on by the mother and carries a risk of primary ovarian insufficiency and a late-onset tremor and ataxia syndrome. Males are usually more severely affected than females."
- kind: clinical
  messages:
    - user: "Soft squishy lump on my shoulder for 3 years, moves around, hasn't grown. Doctor said lipoma. Can it turn bad?"
  answer: "Lipomas are benign collections of fat and essentially do not turn into cancer. Three years without change is reassuring. It can be left alone, but have it rechecked if it grows, hardens, becomes painful or exceeds about five centimetres."
- kind: clinical
  messages:
    - user: "What is sepsis?"
  answer: "Sepsis is life-threatening organ dysfunction caused by a dysregulated response to infection, most often of the lungs, urinary tract or abdomen. Signs include confusion, rapid breathing, fever or low temperature, mottled skin and reduced urine output. It requires emergency treatment with antibiotics, intravenous fluids and control of the source. Septic shock, the most severe form, has a hospital mortality of around 40 percent. Many survivors experience lasting fatigue, weakness or cognitive difficulties."
- kind: clinical
  messages:
    - user: "I'm 43 and starting IVF with my own eggs. What are my real chances?"
  answer: "They are low, I'm afraid. At 43, the chance of a live birth is roughly 5 to 10 percent per cycle with your own eggs, mainly because most embryos at this age have chromosome errors. Several cycles raise the total somewhat, but most women will not succeed. With donor eggs the figure is around 35 to 50 percent per transfer. Ask your clinic for its live births per cycle started in your age group, since figures quoted per transfer look higher. Deciding in advance how many attempts you can manage may help."
  reasoning: "She wants real numbers. Own-egg live birth at 43 is in single digits to about ten percent. Give that and the donor comparison."
- kind: clinical
  messages:
    - user: "What are ACE inhibitors?"
  answer: "ACE inhibitors, such as ramipril and lisinopril, block the conversion of angiotensin I to angiotensin II, relaxing blood vessels. They are used for hypertension, heart failure and chronic kidney disease. About one patient in ten develops a dry cough. Other adverse effects include raised potassium, dizziness and, rarely, angioedema. Kidney function is checked after starting, and they should not be taken during pregnancy."
- kind: clinical
  messages:
    - user: "I'm 61 and went through menopause 9 years ago. Had a little spotting twice this month. Worth bothering the doctor?"
  answer: "Yes, definitely. Any bleeding after the menopause should be investigated, even a small amount. Most often the cause is thinning of the tissues or a polyp, but in about one woman in ten it is cancer of the womb lining, which is usually curable when found early. Ring this week. You will probably be offered an internal ultrasound and possibly a small biopsy."
- kind: clinical
  messages:
    - user: "Prognosis of childhood acute lymphoblastic leukemia?"
  answer: "In high-income countries, about 90 percent of children with acute lymphoblastic leukemia survive at least five years, and most are cured. Treatment lasts two to three years. Favorable factors include age between one and nine, a lower white cell count at diagnosis and rapid clearance of residual disease. Infants and children who relapse early do less well. Survivors need follow-up for late effects."
- kind: clinical
  messages:
    - user: "ringing in my ears since a concert 2 years ago. is there anything that actually cures it"
  answer: "There is no cure at present, and after two years it is likely to persist. Supplements sold for it, including ginkgo, have not been shown to work. What can change a great deal is how much you notice it. Cognitive behavioural therapy has the best evidence for reducing the distress, background sound helps many people at night, and hearing aids help if there is hearing loss. Get a hearing test, especially if it is one-sided, and wear earplugs at concerts."
- kind: clinical
  messages:
    - user: "What is hereditary haemochromatosis?"
  answer: "Hereditary haemochromatosis is a disorder of excessive iron absorption, most often due to two copies of the C282Y variant in the HFE gene. It is most common in people of northern European ancestry, and many with the genotype never become ill. Iron overload can cause fatigue, joint pain, diabetes, cirrhosis and heart disease. Treatment is regular removal of blood. When it begins before organ damage has occurred, life expectancy is normal."
- kind: clinical
  messages:
    - user: "My friend took around 20 paracetamol 3 hours ago but says she feels fine now and wants to sleep."
  answer: "She needs the emergency department right now, so call an ambulance. People often feel well at first after a paracetamol overdose while serious liver damage develops. There is an antidote, and it works best within eight hours. Stay with her, bring the packets and don't make her vomit. Tell the staff if she may have meant to harm herself."
- kind: clinical
  messages:
    - user: "What is multiple sclerosis?"
  answer: "Multiple sclerosis is a chronic immune-mediated disease that damages myelin in the brain, spinal cord and optic nerves. It usually begins between the ages of 20 and 40 and is two to three times more common in women. Symptoms include visual loss, numbness, weakness, imbalance, bladder problems and fatigue. About 85 percent of patients initially have a relapsing-remitting course, and some later develop steady progression. Diagnosis rests on the clinical history, MRI and sometimes examination of the spinal fluid. There is no cure, but disease-modifying therapies substantially reduce relapses and delay disability, particularly when started early. Life expectancy has been about seven years shorter than average, although the gap appears to be narrowing."
- kind: clinical
  messages:
    - user: "Had 2 glasses of wine before I knew I was pregnant, around week 3. Have I harmed the baby?"
  answer: "It is very unlikely. Many women drink a little before they find out, and the risk from a small amount that early is low. Avoid alcohol from here on, start folic acid if you haven't already, and mention it to your midwife if it keeps worrying you."
- kind: clinical
  messages:
    - user: "What are the stages of chronic kidney disease?"
  answer: "Chronic kidney disease is staged by estimated glomerular filtration rate, in mL/min/1.73 m². Stage 1 is 90 or above and stage 2 is 60 to 89, both requiring other evidence of kidney damage. Stage 3a is 45 to 59, stage 3b is 30 to 44, and stage 4 is 15 to 29. Stage 5, below 15, is kidney failure. Abnormalities must persist for at least three months, and urine albumin is graded separately. Most people with stage 3 disease never need dialysis."
- kind: clinical
  messages:
    - user: "Dear doctor, I have cirrhosis and now fluid in my belly that has been drained twice. What does this mean for me going forward?"
  answer: "Fluid in the abdomen means that the cirrhosis has become decompensated: the liver is no longer coping. This is serious. On average, about half of people live two to five years from this point without a transplant, and the outlook is shorter if the fluid stops responding to tablets. Please ask your specialist now about transplant assessment, and whether a shunt procedure called TIPS would suit you. Avoid all alcohol and anti-inflammatory painkillers, limit salt, and keep up your protein. Treating the underlying cause can bring real improvement. Fever, belly pain, confusion, black stools or vomiting blood means going straight to hospital."
- kind: clinical
  messages:
    - user: "What causes shingles?"
  answer: "Shingles is caused by reactivation of the varicella-zoster virus, which lies dormant in sensory nerves after chickenpox. It produces a painful, blistering band of rash on one side of the body. Antivirals work best within 72 hours, and the recombinant vaccine is about 90 percent effective at preventing it."
- kind: clinical
  messages:
    - user: "my 15 yo has bad acne thats starting to scar. washes his face 4x a day. what else"
  answer: "Acne isn't caused by dirt, and washing that often can irritate it, so twice a day with a gentle cleanser is enough. Since it is scarring, he should see a doctor soon. A usual first step is adapalene with benzoyl peroxide, often alongside an oral antibiotic for about three months. Scarring is also a good reason for a dermatology referral to discuss isotretinoin, which is very effective but needs monitoring. Do ask him how it is affecting his mood."
- kind: clinical
  messages:
    - user: "What is spinal muscular atrophy type 1?"
  answer: "Spinal muscular atrophy type 1 is a severe autosomal recessive disease caused by loss of the SMN1 gene. Affected infants become weak and floppy before six months of age and have difficulty feeding and breathing. Without treatment they never sit unaided, and most die or need permanent ventilation by the age of two. Nusinersen, risdiplam and the gene therapy onasemnogene abeparvovec have changed this outlook considerably. Results are best when treatment begins before symptoms, which is why many countries now screen newborns."
- kind: clinical
  messages:
    - user: "Home DNA test says I have one copy of APOE4. Am I going to get Alzheimer's?"
  answer: "Not necessarily. About a quarter of people carry one copy. It raises the risk roughly two to three times in people of European ancestry, with the effect varying in other groups, but most carriers of a single copy do not develop the disease. It is a risk factor and not a diagnosis. Controlling blood pressure, staying active, not smoking and treating hearing loss are all worthwhile. A genetic counsellor can put the result in the context of your family history."
  reasoning: "One e4 allele raises risk but isn't deterministic. Neither dismiss it nor overstate it."
- kind: clinical
  messages:
    - user: "What is a pulmonary embolism?"
  answer: "A pulmonary embolism is a blockage of an artery in the lungs, usually by a clot that has travelled from a deep vein in the leg. It causes sudden breathlessness, chest pain that worsens on breathing in, a fast pulse and sometimes collapse. Risk factors include surgery, immobility, cancer, pregnancy and oestrogen. It is usually diagnosed by CT angiography and treated with anticoagulants for at least three months. Large emboli can be rapidly fatal, but most promptly treated patients recover."
- kind: clinical
  messages:
    - user: "Grandad is in hospice and his breathing has gone rattly, with long gaps. He doesn't wake. Is he suffering? How long?"
  answer: "I am sorry. These changes usually mean that he is in the last hours or few days of life, so this is the time to call anyone who wants to be there. The rattle is fluid that he is too deeply unconscious to clear. It is hard to listen to, but it is not thought to distress the person. If he frowns or seems restless, tell the nurses, who can reposition him and give medication. He may still be able to hear, so do talk to him and hold his hand."
- kind: clinical
  messages:
    - user: "What is lactose intolerance?"
  answer: "Lactose intolerance is bloating, wind or diarrhoea after consuming milk sugar, caused by low levels of the enzyme lactase. It is not an allergy and does not damage the gut. Most affected people tolerate hard cheese, yoghurt and small amounts of milk."
- kind: clinical
  messages:
    - user: "Biopsy shows Gleason 6 prostate cancer, PSA 5.2, I'm 67. Urologist wants to just monitor it. Isn't that reckless?"
  answer: "No, active surveillance is the recommended approach for most men with results like yours. Gleason 6 cancer grows slowly and very rarely spreads. In a large trial of localised prostate cancer, about 97 percent of men had not died of it after fifteen years, whether they were assigned to monitoring, surgery or radiotherapy, although spread was somewhat more frequent with monitoring. Treatment carries real risks of incontinence and erectile problems. You will have regular PSA tests, MRI scans and sometimes repeat biopsies, with treatment offered if things change."
- kind: clinical
  messages:
    - user: "How is tuberculosis treated?"
  answer: "Drug-susceptible pulmonary tuberculosis is usually treated for six months: two months of isoniazid, rifampicin, pyrazinamide and ethambutol, followed by four months of isoniazid and rifampicin. Most patients who complete the course are cured. Interrupted treatment promotes relapse and resistance. Rifampicin turns urine orange and makes hormonal contraception less effective, and several of the drugs can injure the liver. Resistant disease requires other agents, such as bedaquiline and linezolid."
- kind: clinical
  messages:
    - user: "Cramps and bloating for 2 years, better after I go to the toilet, worse with stress. Bloods, coeliac test and calprotectin all normal. So is it all in my head?"
  answer: "No, the symptoms are real. This fits irritable bowel syndrome, in which the gut is oversensitive and its signalling with the brain is disturbed, although the tissue looks normal. It doesn't damage the bowel or lead to cancer. Soluble fibre, peppermint oil, a dietitian-led low FODMAP trial, gut-directed psychological therapy and low-dose amitriptyline each help some people. Come back if you have bleeding, weight loss or symptoms that wake you at night."
- kind: clinical
  messages:
    - user: "What is Turner syndrome?"
  answer: "Turner syndrome affects about 1 in 2,500 female births and results from complete or partial absence of one X chromosome. The most consistent features are short stature and early loss of ovarian function, and most affected women are infertile. Heart defects, including bicuspid aortic valve and coarctation of the aorta, require lifelong monitoring. Intelligence is usually normal. Treatment includes growth hormone and oestrogen replacement."
- kind: clinical
  messages:
    - user: "pulled a tick off my leg 10 days ago, now theres a red patch about 8cm and spreading, not itchy. im in Connecticut"
  answer: "An expanding patch of that size after a tick bite is very likely erythema migrans, the rash of early Lyme disease. It doesn't have to look like a bull's-eye. See a doctor today or tomorrow, and take a photo in case it fades. Blood tests are often negative this early, so it is treated on appearance, usually with ten days of doxycycline. Most people recover completely. Palpitations, fainting, facial droop or a severe headache need urgent attention."
- kind: clinical
  messages:
    - user: "Why does lithium need blood monitoring?"
  answer: "Lithium has a narrow therapeutic range, typically 0.6 to 1.0 mmol/L for maintenance, and toxicity becomes likely above about 1.5. Dehydration, anti-inflammatory painkillers, thiazide diuretics and ACE inhibitors can all raise the level. Signs of toxicity include vomiting, coarse tremor, unsteadiness and confusion. Long-term use may also affect the kidneys, thyroid and parathyroid glands, so these are checked about every six months."
- kind: clinical
  messages:
    - user: "Newborn has a bright red raised mark on her back that's grown since week 2. Told it's a strawberry haemangioma. Will it go?"
  answer: "Most likely, yes. These benign marks grow for the first few months, level off and then slowly shrink, with most of the fading done by about age four. Some leave a little loose skin or a few fine vessels. A small one on the back rarely needs treatment. Have her seen promptly if it breaks down, bleeds or grows very fast, if it lies over the lower spine, or if she has five or more."
