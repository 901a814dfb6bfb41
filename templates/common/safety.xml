{# Printed only in a packet that has neither cover nor handout, since every player needs these rules. #}
<page title="Safety" smallest="11" largest="14">
  {{ topic("safety") }}
</page>
