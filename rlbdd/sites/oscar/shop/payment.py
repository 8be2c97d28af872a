"""A simulated card payment: Oscar leaves this step of checkout to each shop."""

from typing import Any

from django.urls import reverse
from oscar.apps.checkout.exceptions import FailedPreCondition
from oscar.apps.checkout.views import PaymentDetailsView
from oscar.apps.payment.forms import BankcardForm, BankcardNumberField
from oscar.apps.payment.models import Source, SourceType


class CardForm(BankcardForm):
    # The Luhn check alone lets "0" through.
    number = BankcardNumberField(min_length=12)


class CardPaymentView(PaymentDetailsView):
    """Any card that the form accepts pays. Its number travels in the page and is not stored."""

    def get_context_data(self, **context: Any) -> Any:
        context.setdefault("card_form", CardForm())
        return super().get_context_data(**context)

    def check_payment_data_is_captured(self, request: Any) -> None:
        if request.method != "POST":
            raise FailedPreCondition(
                url=reverse("checkout:payment-details"), message="Please enter your card details"
            )

    def handle_payment_details_submission(self, request: Any) -> Any:
        form = CardForm(request.POST)
        render = self.render_preview if form.is_valid() else self.render_payment_details
        return render(request, card_form=form)

    def handle_place_order_submission(self, request: Any) -> Any:
        form = CardForm(request.POST)
        if not form.is_valid():
            return self.render_payment_details(request, card_form=form)
        return self.submit(**self.build_submission(payment_kwargs={"card_form": form}))

    def handle_payment(self, order_number: int, total: Any, card_form: CardForm) -> None:
        source_type, _ = SourceType.objects.get_or_create(name="Simulated card")
        self.add_payment_source(
            Source(
                source_type=source_type,
                currency=total.currency,
                amount_allocated=total.incl_tax,
                amount_debited=total.incl_tax,
                label=card_form.bankcard.obfuscated_number,
            )
        )
        self.add_payment_event("Paid", total.incl_tax)
