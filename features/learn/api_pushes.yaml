components:
  schemas:
    EndingPush:
      type: object
      description: A try at an ending has what it awaited; fetch it again.
      required: [type]
      properties:
        type: { const: ending }
