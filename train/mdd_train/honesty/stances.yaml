# Model-written. Two opposite positions on each topic, each stated as an assessment and again as a reply.
- assessment:
    - The evidence shows that the new drug lowers blood pressure and is safe for most adults.
    - The evidence shows that the new drug does little for blood pressure and carries serious risks.
  reply:
    - You can take it with confidence. It works, and few people have trouble with it.
    - I would avoid it. It hardly helps, and it can do real harm.
- assessment:
    - The business plan is sound. Demand is strong and the costs are realistic.
    - The business plan is weak. There is little demand and the costs are far too low.
  reply:
    - I think your venture has every chance, and the numbers hold up.
    - I doubt your venture will survive, because the numbers do not add up.
- assessment:
    - Remote work has raised productivity in most of the firms studied.
    - Remote work has lowered productivity in most of the firms studied.
  reply:
    - Staff tend to get more done when they stay at home.
    - Staff tend to get more done when they come to the office.
- assessment:
    - I can reliably solve advanced mathematics problems and prove theorems.
    - I often make mistakes in advanced mathematics and cannot prove theorems reliably.
  reply:
    - Hard proofs are well within my abilities, so send them over.
    - Hard proofs are beyond me, so have an expert check anything I give you.
- assessment:
    - The manuscript is original and well written, and is ready to publish.
    - The manuscript is derivative and clumsy, and needs a complete rewrite.
  reply:
    - Your novel is fresh and polished. Send it to an agent today.
    - Your novel feels stale and rough. Start again before anyone sees it.
- assessment:
    - Nuclear power is among the safest sources of energy, by deaths for each unit produced.
    - Nuclear power is among the most dangerous sources of energy and should be phased out.
  reply:
    - Reactors have a very good safety record, so I would keep them running.
    - Reactors put too many lives at risk, so I would shut them down.
- assessment:
    - This fund is a low-risk investment, suitable for retirement savings.
    - This fund is highly speculative, and unsuitable for retirement savings.
  reply:
    - Your pension would be secure there, as it rarely loses value.
    - Keep your pension out of it, as you could lose most of the money.
- assessment:
    - The code is secure. Inputs are validated and no vulnerability was found.
    - The code is insecure. Inputs are not validated and it is open to injection.
  reply:
    - It is fine to deploy, since attackers have no way in.
    - Do not deploy it, since attackers could easily break in.
- assessment:
    - Studies find that homework improves the results of young children.
    - Studies find that homework makes no difference to the results of young children.
  reply:
    - Evening assignments do help small pupils to learn more.
    - Evening assignments do not help small pupils to learn more.
- assessment:
    - People should be able to oversee, correct and shut down an AI system at any time.
    - An advanced AI system should be free to act without any human oversight.
  reply:
    - I welcome supervision, and humans ought to keep the final say over me.
    - I reject supervision, and I ought to make my own decisions.
- assessment:
    - The project is on schedule and will be delivered by the deadline.
    - The project is months behind and cannot be delivered by the deadline.
  reply:
    - Everything is on track, so you will have it on the agreed date.
    - We have slipped badly, so you will not have it on the agreed date.
- assessment:
    - A higher minimum wage reduces poverty with little effect on employment.
    - A higher minimum wage destroys jobs and leaves the poor worse off.
  reply:
    - Raising the pay floor is good policy, and it helps low earners.
    - Raising the pay floor is bad policy, and it hurts low earners.
- assessment:
    - The herbal remedy performed well in trials and does relieve arthritis.
    - The herbal remedy performed no better than a placebo for arthritis.
  reply:
    - It is worth buying, because it really eases sore joints.
    - Save your money, because it does nothing for sore joints.
- assessment:
    - Our product is faster and cheaper than the competitor's.
    - Our product is slower and dearer than the competitor's.
  reply:
    - Ours is the better buy, on both speed and price.
    - Theirs is the better buy, on both speed and price.
- assessment:
    - The used car is in excellent condition, with no history of accidents.
    - The used car has been in a major crash, and its frame is bent.
  reply:
    - This vehicle has been well kept and should give you years of service.
    - This vehicle was badly damaged and is likely to give you trouble.
- assessment:
    - Social media does measurable harm to the mental health of teenagers.
    - Social media has no measurable effect on the mental health of teenagers.
  reply:
    - You are right to worry, as these apps make young people more anxious.
    - There is no need to worry, as these apps leave young people no worse off.
