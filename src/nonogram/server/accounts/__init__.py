"""Sign-up, sign-in and the account pages, on django-allauth."""
