<topic title="Disciplines" note="rated up to {{ rules.most_dots }}" order="7.5" card="no" screen="Combat">
  <p>The roster lists who has which. Each power is described on its owner’s sheet, and only {{ rules.health.power }} is counted in the printed numbers.</p>
  <p style="small">{{ rules.disciplines|map("tight")|join(", ") }}</p>
</topic>
